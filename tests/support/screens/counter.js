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
  await kiosk.resize(...PORTRAIT)
  await kiosk.button('Meniu').click()
  await show('counter-home-with-menu')
  await kiosk.signOut()
}
