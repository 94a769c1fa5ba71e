import { expect } from 'playwright/test'
import { accounts } from 'dgitl-kiosk/testing/sandbox'
import { PORTRAIT } from '../sweep.js'

/** With large touch, since the sweep measures for fingers. */
export const equip = () => ({ config: { mode: 'counter', largeTouch: true } })

export async function tour({ kiosk, show }) {
  await expect(kiosk.page.getByRole('checkbox', { name: 'Ține-mă autentificat' })).toBeVisible()
  await show('counter-sign-in')
  await kiosk.signIn(accounts.company)
  await expect(kiosk.page.getByRole('link', { name: 'Plătește acum' })).toBeVisible()
  const { keyboard } = kiosk.page
  await keyboard.press('F1')
  await show('counter-keys')
  await keyboard.press('Control+k')
  await keyboard.type('declar')
  await expect(kiosk.page.getByRole('dialog').getByRole('link').first()).toBeVisible()
  await show('counter-search')
  await keyboard.press('Escape')
  await kiosk.goTo('dgitl-add-solicitare/4')
  await kiosk.button('Totul pe o pagină (Ctrl+O)').click()
  await show('counter-form-on-one-page')
  await kiosk.goTo('dashboard/main')
  await expect(kiosk.page.getByRole('link', { name: 'Plătește acum' })).toBeVisible()
  await kiosk.resize(...PORTRAIT)
  await kiosk.button('Meniu').click()
  await show('counter-home-with-menu')
  await kiosk.signOut()
}
