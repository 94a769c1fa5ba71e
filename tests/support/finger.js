// A finger on the glass: real touch events, and typing by the on-screen keyboard alone.
import { setTimeout as hold } from 'node:timers/promises'
import { expect } from 'playwright/test'

/** The app takes a second tap on the same spot, within about this time, for an accident. */
const DOUBLE_TAP_MS = 600
const SAME_SPOT_PX = 40

export const keyboardOf = (page) => page.getByRole('region', { name: 'Tastatură pe ecran' })

export async function fingerOn({ app, page }) {
  const session = await app.context().newCDPSession(page)
  const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints })
  const keyboard = keyboardOf(page)
  const key = (name) => keyboard.getByRole('button', { name, exact: true })

  /** The middle of an element, once it is in sight, at rest and uncovered. */
  async function aimAt(locator) {
    let point
    await expect(async () => {
      point = await locator.evaluate(async (element) => {
        element.scrollIntoView({ block: 'nearest' })
        const middle = () => {
          const { x, y, width, height } = element.getBoundingClientRect()
          return { x: x + width / 2, y: y + height / 2 }
        }
        const before = middle()
        await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)))
        const { x, y } = middle()
        const usable = !element.matches(':disabled') && element.contains(document.elementFromPoint(x, y))
        return usable && x === before.x && y === before.y ? before : undefined
      })
      expect(point, `${locator} can be touched`).toBeDefined()
    }).toPass({ timeout: 15_000, intervals: [20] })
    return point
  }

  let last = { x: NaN, y: NaN }

  /** `holdMs` and `driftPx` (upwards) make it a slow or an unsteady press. */
  async function tap(locator, { holdMs = 0, driftPx = 0, isKey = false } = {}) {
    const { x, y } = await aimAt(locator)
    if (!isKey && Math.hypot(x - last.x, y - last.y) < SAME_SPOT_PX) await hold(DOUBLE_TAP_MS)
    last = { x, y }
    await touch('touchStart', { x, y })
    for (const share of driftPx ? [0.25, 0.5, 0.75, 1] : []) await touch('touchMove', { x, y: y - share * driftPx })
    if (holdMs) await hold(holdMs)
    await touch('touchEnd')
  }

  const press = (name) => tap(key(name), { isKey: true })

  /** Goes from layer to layer, as a person would, until the character is on show. */
  async function typeCharacter(character) {
    const name = character === ' ' ? 'Spațiu' : character
    await expect(async () => {
      const names = await keyboard.getByRole('button').allTextContents()
      if (names.includes(name)) return
      const otherCase = names.some((shown) => shown.toLowerCase() === name.toLowerCase())
      await press(names.includes('ABC') ? 'ABC' : otherCase ? 'Majuscule' : '123 ?!#')
      await expect(key(name)).toBeVisible({ timeout: 300 })
    }).toPass({ timeout: 15_000, intervals: [0] })
    await press(name)
  }

  async function type(text) {
    // The keys follow the focus on a timer, which this one queues behind. Until then they are the last field's.
    await page.evaluate(() => new Promise((resolve) => setTimeout(resolve)))
    for (const character of text) await typeCharacter(character)
  }

  async function fill(field, text) {
    await tap(field)
    await expect(field).toBeFocused()
    await type(text)
    await expect(field).toHaveValue(text)
  }

  return { tap, type, fill, press }
}
