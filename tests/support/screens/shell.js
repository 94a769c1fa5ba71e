import { accounts, keyboardOf } from 'dgitl-kiosk/testing'
import { expect } from 'playwright/test'

/** The demo's banner leaves the least room. */
export const equip = () => ({ config: { backend: 'sandbox' } })

export async function tour({ kiosk, show }) {
  const { page, button, field } = kiosk
  const keyboard = keyboardOf(page)
  const bar = (name) => page.getByRole('region', { name: 'Accesibilitate' }).getByRole('button', { name })
  async function showDialog(name, opener) {
    await button(opener).click()
    await expect(page.getByRole('dialog').getByRole('heading', { level: 3 }).first()).toBeVisible()
    await show(name)
    await button('Închide').click()
  }

  await expect(field('CNP sau CUI')).toBeVisible()
  await show('shell-rest')
  await showDialog('shell-demo-panel', 'Mesaje și conturi')

  await field('CNP sau CUI').press('Enter')
  await field('Parolă').click()
  await expect(button('q')).toBeVisible()
  await show('shell-keyboard-letters')
  await button('á ü ç').click()
  await show('shell-keyboard-accents')
  await button('123 ?!#').click()
  await show('shell-keyboard-symbols')
  await field('CNP sau CUI').click()
  await expect(button('#')).toBeHidden()
  await show('shell-keyboard-digits')
  await button('Gata').click()
  await expect(keyboard).toBeHidden()

  await kiosk.signIn(accounts.company)
  await showDialog('shell-theme', 'Aspect')
  await kiosk.goTo('setari')
  await button('Adaugă o adresă').click()
  await field('Județ').click()
  await show('shell-long-list')
  await expect(page.locator('select:open')).toBeVisible()
  await page.getByRole('option', { name: 'Cluj' }).click()
  await button('Renunță').click()
  await button('Da, șterge').click()

  await bar('Contrast').click()
  await show('shell-contrast-light')
  await bar('Contrast').click()
  await bar('Coboară ecranul').click()
  await show('shell-contrast-dark-reach')
  await kiosk.signOut()
}
