// Voice guidance must end when it is told to, say so, and not come back by itself.
import { setTimeout as pause } from 'node:timers/promises'
import { accounts, expect, test } from 'dgitl-kiosk/testing'
import { gesturesOn, keypadOn, listenerWith, openEar } from '../support/ear.js'

const { debtor } = accounts
/** Nothing tells that guidance has not started, so it is given the time that it would need. */
const WOULD_START_MS = 1000
const stripOn = ({ page }) => page.getByText(/^Ghidare vocală: o atingere/)

test('guidance that took over from reading aloud says the end of the visit', async ({ launch, folder }) => {
  const ear = openEar(folder)
  const kiosk = await launch({}, { env: ear.env, trace: false })
  await kiosk.signIn(debtor)
  await kiosk.button('Citește cu voce').click()
  await ear.hear(/țineți două degete/)
  const hands = await gesturesOn(kiosk)
  const { hear, choose } = listenerWith(ear, keypadOn(kiosk))
  await hands.holdTwoFingers(() => hear(/Glisați/))
  await choose(/căști\. buton/, /întuneca/)
  await choose(/^Întunecă.*buton/, /titlu/)
  await choose(/^Deconectare\. buton/, /Ați ieșit din cont/, 'left')
})

test('a key still held from the last visit does not start guidance for the next person', async ({ launch, folder }) => {
  const ear = openEar(folder)
  const kiosk = await launch({}, { env: ear.env, trace: false })
  const { page, button } = kiosk
  await kiosk.signIn(debtor)
  await button('Deconectare').focus()
  await kiosk.untilNextVisit(() => page.keyboard.down('Enter'))
  await page.keyboard.down('Enter')
  await page.keyboard.up('Enter')
  await button('English').click()
  await expect(page.locator('html')).toHaveAttribute('lang', 'en')
  await pause(WOULD_START_MS)
  expect(ear.all()).toEqual([])
})

test("the keypad's Enter that turns guidance off does not turn it on again", async ({ launch, folder }) => {
  const ear = openEar(folder)
  const kiosk = await launch({ devices: { keypad: {} } }, { env: ear.env, trace: false })
  const { hear, find } = listenerWith(ear, keypadOn(kiosk))
  // Playwright's own keys go straight to the page, past main.
  const send = async (keyCode) =>
    (await kiosk.app.browserWindow(kiosk.page)).evaluate(({ webContents }, code) => {
      for (const type of ['keyDown', 'keyUp']) webContents.sendInputEvent({ type, keyCode: code })
    }, keyCode)
  for (let round = 0; round < 4; round++) {
    await send('Right')
    await hear(/Săgeata dreapta/)
    await find(/^Oprește ghidarea/)
    await send('Enter')
    await pause(WOULD_START_MS)
    await expect(stripOn(kiosk)).toBeHidden()
  }
})
