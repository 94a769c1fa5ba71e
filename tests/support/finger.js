// A finger on the glass: real touch events, and typing by the on-screen keyboard alone.
import { setTimeout as hold } from 'node:timers/promises'
import { expect } from 'playwright/test'

/** The app takes a second tap on the same spot, within about this time, for an accident. */
const DOUBLE_TAP_MS = 600
const SAME_SPOT_PX = 48

const REPLACES_KEYS = /^(ABC|Cifre|123 \?!#|á ü ç|Câmpul următor|Gata)$/

/** The key that leads towards a character that is not on show. */
function wayTo(character, shown) {
  if (shown.some((name) => name.toLowerCase() === character.toLowerCase())) return 'Majuscule'
  if (shown.includes('ABC')) return 'ABC'
  return /[!-~]/.test(character) ? '123 ?!#' : 'á ü ç'
}

export const keyboardOf = (page) => page.getByRole('region', { name: 'Tastatură pe ecran' })

export async function fingerOn({ app, page }) {
  const session = await app.context().newCDPSession(page)
  const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints })
  // Not by role: that works out the name of everything on the page, again for every key.
  const keys = page.locator('[data-keyboard] button:visible')
  const key = (name) => {
    const quoted = JSON.stringify(name)
    return page.locator(`[data-keyboard] button:is([aria-label=${quoted}], :text-is(${quoted})):visible`)
  }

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
      if (!point) throw new Error(`${locator} cannot be touched`)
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

  /** Two taps on one spot, whatever the first brings there. Unlike `tap`, they miss the middle, as a person's do. */
  async function doubleTap(locator, { gapMs = 150 } = {}) {
    const { x, y } = await aimAt(locator)
    await hold(DOUBLE_TAP_MS)
    last = { x, y }
    const atMs = Date.now()
    await tapAt({ x: x + 5, y: y - 4 }, atMs)
    await hold(gapMs)
    await tapAt({ x: x - 6, y: y + 5 }, atMs + gapMs)
  }

  /** The page takes `atMs` for the time of the tap, however late a busy machine delivers it. */
  async function tapAt(point, atMs = Date.now()) {
    const timestamp = atMs / 1000
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point], timestamp })
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp })
  }

  const press = (name) => tap(key(name), { isKey: !REPLACES_KEYS.test(name) })

  /** Goes from layer to layer, as a person would, until the character is on show. */
  async function typeCharacter(character) {
    const name = character === ' ' ? 'Spațiu' : character
    await expect(async () => {
      const names = await keys.allTextContents()
      if (names.includes(name)) return
      await press(wayTo(name, names))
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

  return { tap, tapAt, doubleTap, type, fill, press }
}
