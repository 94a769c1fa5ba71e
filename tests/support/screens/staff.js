import { expect } from 'playwright/test'
import { accounts } from 'dgitl-kiosk/testing/sandbox'
import { STAFF_CONFIG, STAFF_PIN } from '../staff-pin.js'
import { askForPin, checkBackend, enterPin, leaveStaffPanel, openStaffPanel } from '../steps/staff.js'

export const equip = () => ({ config: STAFF_CONFIG })

export async function tour({ kiosk, sandbox, show }) {
  const { page, button } = kiosk
  await askForPin(kiosk)
  await enterPin(kiosk, '000000')
  await expect(page.getByText('PIN greșit')).toBeVisible()
  await show('staff-pin')
  await enterPin(kiosk, STAFF_PIN)
  await expect(page.getByText('Spațiu liber')).toBeVisible()
  await expect(page.getByText('Se verifică…')).toHaveCount(0)
  await show('staff-status')
  await button('Oprește aplicația').click()
  await expect(page.getByRole('alertdialog')).toBeVisible()
  await show('staff-exit')
  await button('Renunță').click()

  await button('Anunțuri').click()
  await kiosk.field('Textul în română').fill('Casieria se închide la ora 12.')
  await kiosk.submit()
  await expect(button('Retrageți anunțul')).toBeVisible()
  await show('staff-notices')

  const body = { status_code: 200, data: [{ id: 1, card_type: 7, masked: '' }] }
  await sandbox.fault({ path: '/api/get-cards', kind: 'reply', body, times: 1 })
  await checkBackend(kiosk, accounts.debtor)
  await show('staff-backend')
  await button('Versiune și configurație').click()
  await expect(page.getByText('staff.pinHash')).toBeVisible()
  await show('staff-settings')

  await button('Stare').click()
  await button('Scoate din serviciu').click()
  await expect(button('Repune în serviciu')).toBeVisible()
  await leaveStaffPanel(kiosk)
  await show('staff-out-of-service')
  await openStaffPanel(kiosk)
  await button('Repune în serviciu').click()
  await expect(button('Scoate din serviciu')).toBeVisible()
  await leaveStaffPanel(kiosk)
  await expect(page.getByRole('main')).toContainText('Casieria se închide la ora 12.')
}
