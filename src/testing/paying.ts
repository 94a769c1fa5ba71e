// Paying on the sandbox's card page, whose words do not change with the terminal's language.
import type { Page } from 'playwright/test'
import { playwright } from './playwright.js'
import type { Portal } from './portal.js'
import { testCards } from './sandbox/index.js'

const { expect } = playwright

export interface CardOptions {
  /** One of `testCards`. By default the one that pays at once, or with `threeDSecure` the one that asks the bank. */
  card?: string
  /** What the payer answers at the bank's 3-D Secure page. By default they confirm. */
  threeDSecure?: 'confirm' | 'refuse'
}

const PAYMENT_TIMEOUT_MS = 30_000

export async function fillCard(gateway: Page, number: string = testCards.success): Promise<void> {
  await gateway.getByLabel('Număr card').fill(number)
  await gateway.getByLabel('Expirare (LL/AA)').fill('12/35')
  await gateway.getByLabel('CVV').fill('123')
}

/** Fills in and sends the card page, and answers the bank if the card leads there. */
export async function payAtGateway(
  gateway: Page,
  card?: string,
  threeDSecure?: CardOptions['threeDSecure'],
): Promise<void> {
  const number = card?.replaceAll(' ', '') ?? (threeDSecure ? testCards.threeDSecure : testCards.success)
  const asksBank = number === testCards.threeDSecure
  if (threeDSecure && !asksBank) throw new Error('Only testCards.threeDSecure leads to 3-D Secure.')
  await fillCard(gateway, number)
  const presses = ['Plătește', ...(asksBank ? [threeDSecure === 'refuse' ? 'Refuză' : 'Confirmă plata'] : [])]
  for (const name of presses) {
    await gateway
      .getByRole('button', { name })
      .click()
      .catch((error: unknown) => {
        // The press that ends the payment may destroy the page before Playwright has seen it through.
        if (name !== presses.at(-1) || !String(error).includes('closed')) throw error
      })
  }
}

export async function payByCard(
  { page, goTo, submit }: Pick<Portal, 'page' | 'goTo' | 'submit'>,
  options?: CardOptions,
): Promise<void> {
  const newCard = page.locator('[data-field="way"] input[value="card"]')
  if (!(await newCard.isVisible())) {
    await goTo('plati')
    // The bills are a list of boxes. The screen that is being left may have a main action too.
    await page.locator('main form:has([type="checkbox"]) [type="submit"]').click()
  }
  await newCard.check()
  const [gateway] = await Promise.all([page.context().waitForEvent('page'), submit()])
  const place = page.locator('[data-gateway-place]')
  await place.waitFor()
  await payAtGateway(gateway, options?.card, options?.threeDSecure)
  await expect(place, "the bank's page, once the payment has ended").toBeHidden({ timeout: PAYMENT_TIMEOUT_MS })
}
