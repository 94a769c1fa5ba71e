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

/** Runs in the page. The middle of an element, or of the key with this name, if it is in sight, at rest and uncovered. */
async function restingMiddle(target) {
  const isNamed = (key) => (key.ariaLabel ?? key.textContent) === target && key.checkVisibility()
  const element =
    typeof target === 'string' ? [...document.querySelectorAll('[data-keyboard] button')].find(isNamed) : target
  if (!element) return undefined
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
}

export async function fingerOn({ app, page }) {
  const session = await app.context().newCDPSession(page)
  const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints })
  const keyNames = () => page.locator('[data-keyboard] button:visible').allTextContents()

  // A key is found by its name in the page. Through a locator, each one would take a dozen calls.
  const look = (target) =>
    typeof target === 'string' ? page.evaluate(restingMiddle, target) : target.evaluate(restingMiddle)

  /** Waits until the target, a locator or a key's name, can be touched. */
  async function aimAt(target) {
    let point
    await expect(async () => {
      point = await look(target)
      if (!point) throw new Error(`${target} cannot be touched`)
    }).toPass({ timeout: 15_000, intervals: [20] })
    return point
  }

  let last = { x: NaN, y: NaN }

  /** `holdMs` and `driftPx` (upwards) make it a slow or an unsteady press. */
  async function pressAt({ x, y }, { holdMs = 0, driftPx = 0 } = {}) {
    last = { x, y }
    await touch('touchStart', { x, y })
    for (const share of driftPx ? [0.25, 0.5, 0.75, 1] : []) await touch('touchMove', { x, y: y - share * driftPx })
    if (holdMs) await hold(holdMs)
    await touch('touchEnd')
  }

  async function tap(target, { isKey = false, ...manner } = {}) {
    const { x, y } = await aimAt(target)
    const mustWait = !isKey && Math.hypot(x - last.x, y - last.y) < SAME_SPOT_PX
    // The target may move during the wait.
    await pressAt(mustWait ? await hold(DOUBLE_TAP_MS).then(() => aimAt(target)) : { x, y }, manner)
  }

  /** Two taps on one spot, whatever the first brings there. Unlike `tap`, they miss the middle, as a person's do. */
  async function doubleTap(locator, { gapMs = 150 } = {}) {
    const { x, y } = await aimAt(locator)
    await hold(DOUBLE_TAP_MS)
    last = { x, y }
    const atMs = Date.now()
    await tapAt({ x: x + 5, y: y - 4 }, atMs)
    await hold(gapMs)
    // However busy the machine is, the page has drawn what the first tap brought.
    await page.evaluate(
      () => new Promise((resolve) => setTimeout(() => requestAnimationFrame(() => setTimeout(resolve)))),
    )
    await tapAt({ x: x - 6, y: y + 5 }, atMs + gapMs)
  }

  /** The page takes `atMs` for the time of the tap, however late a busy machine delivers it. */
  async function tapAt(point, atMs = Date.now()) {
    const timestamp = atMs / 1000
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point], timestamp })
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp })
  }

  const press = (name) => tap(name, { isKey: !REPLACES_KEYS.test(name) })

  /** Goes from layer to layer, as a person would, until the character is on show. */
  async function typeCharacter(character) {
    const name = character === ' ' ? 'Spațiu' : character
    const point = await look(name)
    if (point) return pressAt(point)
    await expect(async () => {
      const names = await keyNames()
      if (names.includes(name)) return
      await press(wayTo(name, names))
      await expect.poll(keyNames, { timeout: 300, intervals: [20] }).toContain(name)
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
