import { fingerOn, keyboardOf, testCards } from 'dgitl-kiosk/testing'
import { expect } from 'playwright/test'

export const heading = ({ page }, name) => page.getByRole('heading', { level: 1, name })

/** From anywhere in a signed-in visit to the review of everything due. */
export async function reviewEverythingDue(kiosk) {
  await kiosk.goTo('plati')
  await kiosk.button('Continuă spre plată').click()
  await expect(heading(kiosk, 'Verificați plata')).toBeVisible()
}

/** The saved cards arrive after the review has opened, and move what is below them. */
export const untilCardsAreListed = ({ page }) =>
  expect(page.getByRole('radio', { name: /cardul salvat/ })).toBeVisible()

/** From the review to the gateway's page, which it returns. */
export async function openGateway(kiosk, press = () => kiosk.submit()) {
  const [gateway] = await Promise.all([kiosk.app.waitForEvent('window'), press()])
  await gateway.waitForURL(/^http/)
  await expect(kiosk.button('Renunță la plată')).toBeVisible()
  return gateway
}

/** For a press that ends the payment: the page may be destroyed before Playwright has seen the press through. */
export async function lastPress(gateway, press) {
  await Promise.all([gateway.waitForEvent('close'), press().catch((error) => expect(error.message).toMatch(/closed/))])
}

export const CARD = { 'Număr card': testCards.success, 'Expirare (LL/AA)': '12/35', CVV: '123' }

/** The native view that holds the gateway's page, or undefined. `windowId` chooses one of a counter's two windows. */
export const gatewayViewOf = ({ app, windowId }) =>
  app.evaluate(({ BrowserWindow }, id) => {
    const view = (id ? [BrowserWindow.fromId(id)] : BrowserWindow.getAllWindows())
      .flatMap(({ contentView }) => contentView.children)
      .find(({ webContents }) => webContents?.getURL().startsWith('http'))
    return view && { visible: view.getVisible(), ...view.getBounds() }
  }, windowId)

/** Types the card on the kiosk's keys, which pass it to the gateway's page. */
export async function typeCardByTouch(kiosk, { type, press }, gateway) {
  await expect(keyboardOf(kiosk.page)).toBeVisible()
  await expect.poll(() => gatewayViewOf(kiosk)).toMatchObject({ visible: true })
  for (const [label, text] of Object.entries(CARD)) {
    await type(text)
    await expect(gateway.getByLabel(label)).toHaveValue(text)
    await press('Câmpul următor')
  }
  const heightPx = () => gateway.evaluate(() => innerHeight)
  const heightAboveKeysPx = await heightPx()
  await press('Gata')
  await expect(keyboardOf(kiosk.page)).toBeHidden()
  await expect.poll(heightPx).toBeGreaterThan(heightAboveKeysPx)
}

export async function tapPay(gateway) {
  const { tap } = fingerOn({ page: gateway })
  await lastPress(gateway, () => tap(gateway.getByRole('button', { name: 'Plătește' })))
}

/** Pays every debt of whoever is signed in with a new card, and stops on the result. */
export async function payEverythingDue(kiosk) {
  await kiosk.payByCard()
  await expect(heading(kiosk, /Plata a fost (efectuată|acceptată)/)).toBeVisible()
}
