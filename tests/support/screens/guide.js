import { expect } from 'playwright/test'
import { accounts } from 'dgitl-kiosk/testing/sandbox'
import { payEverythingDue } from '../steps/payments.js'

/** The demo has the office's sample details. */
export const equip = () => ({ config: { backend: 'sandbox' } })

export async function tour({ kiosk, show }) {
  const { page } = kiosk
  const link = (name) => page.getByRole('main').getByRole('link', { name })
  async function showWhen(locator, name) {
    await expect(locator).toBeVisible()
    await show(`guide-${name}`)
  }

  await kiosk.button('Nu am cont').click()
  await showWhen(page.getByText('Plata la casierie'), 'no-account')
  await link('Ghișee și alte moduri de plată').click()
  await showWhen(page.getByText('Program cu publicul'), 'office')
  await kiosk.goTo('ghid')
  await showWhen(link('A murit o rudă'), 'errands')
  await page.getByRole('searchbox').fill('am vândut mașina')
  await showWhen(link('Scoaterea din evidență a unui vehicul'), 'results')

  await link('Vând, am vândut').click()
  await link('Vedeți dacă aveți datorii').click()
  await kiosk.signIn(accounts.debtor)
  await showWhen(page.getByText('Aveți de plată'), 'errand')
  await link('Plătește datoriile').click()
  await payEverythingDue(kiosk)
  await showWhen(link('Cere certificatul pentru vehicul'), 'next-step')
}
