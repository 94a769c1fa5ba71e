// A finger on the glass: real touch events, and typing by the on-screen keyboard alone.
import { setTimeout as hold } from 'node:timers/promises'
import type { CDPSession, Locator, Page } from 'playwright/test'
import { playwright } from './playwright.js'
import { WORDS } from './words.js'

const { expect } = playwright

export interface Point {
  x: number
  y: number
}

/** `holdMs` and `driftPx` (upwards) make a press slow or unsteady. */
export interface Manner {
  holdMs?: number
  driftPx?: number
}

export interface Finger {
  /** Touches a control, once it is in sight, at rest and uncovered. */
  tap: (target: Locator, manner?: Manner) => Promise<void>
  /** The page takes `atMs` for the time of the tap, however late a busy machine delivers it. */
  tapAt: (point: Point, atMs?: number) => Promise<void>
  /** Two taps on one spot, whatever the first brings there. Unlike `tap`, they miss the middle, as a person's do. */
  doubleTap: (target: Locator, options?: { gapMs?: number }) => Promise<void>
  /** Types on the on-screen keys, going from layer to layer as a person would. */
  type: (text: string) => Promise<void>
  /** Touches an empty field, types on the on-screen keys, and checks that the field took it. */
  fill: (field: Locator, text: string) => Promise<void>
  /** Touches the on-screen key with this name, such as `Gata` or `Done`. */
  press: (key: string) => Promise<void>
}

/** The app takes a second tap on the same spot, within about this time, for an accident. */
const DOUBLE_TAP_MS = 600
const SAME_SPOT_PX = 48
const PATIENCE_MS = 15_000

type Command = 'space' | 'shift' | 'newLine' | 'next' | 'done' | 'digits' | 'letters' | 'symbols' | 'accents'
const namesOf = (command: Command): readonly string[] => WORDS[`access.keyboard.${command}`]
const REPLACE_THE_KEYS = (['letters', 'digits', 'symbols', 'accents', 'next', 'done'] as const).flatMap(namesOf)

/** The key that leads towards a character that is not on show. */
function wayTo(character: string, shown: string[]): Command {
  if (shown.some((name) => name.toLowerCase() === character.toLowerCase())) return 'shift'
  if (shown.some((name) => namesOf('letters').includes(name))) return 'letters'
  return /[!-~]/.test(character) ? 'symbols' : 'accents'
}

export const keyboardOf = (page: Page): Locator => page.locator('[data-keyboard]')

/** Runs in the page. The middle of an element, or of the key with one of these names, if it can be touched. */
async function restingMiddle(target: Element | readonly string[]) {
  const element =
    target instanceof Element
      ? target
      : [...document.querySelectorAll('[data-keyboard] button')].find(
          (key) => target.includes(key.ariaLabel ?? key.textContent) && key.checkVisibility(),
        )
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

/** A control, or the names that an on-screen key may have. */
type Target = Locator | readonly string[]

/** For any page, the bank's too. */
export function fingerOn({ page }: { page: Page }): Finger {
  let session: Promise<CDPSession> | undefined
  async function touch(type: 'touchStart' | 'touchMove' | 'touchEnd', touchPoints: Point[], timestamp?: number) {
    session ??= page.context().newCDPSession(page)
    await (await session).send('Input.dispatchTouchEvent', { type, touchPoints, timestamp })
  }
  const keyNames = () =>
    page
      .locator('[data-keyboard] button:visible')
      .evaluateAll((keys) => keys.map((key) => key.ariaLabel ?? key.textContent))

  // A key is found by its name in the page. Through a locator, each one would take a dozen calls.
  const look = (target: Target) =>
    'evaluate' in target ? target.evaluate(restingMiddle) : page.evaluate(restingMiddle, target)

  async function aimAt(target: Target): Promise<Point> {
    for (const deadlineMs = Date.now() + PATIENCE_MS; Date.now() < deadlineMs; await hold(20)) {
      const point = await look(target)
      if (point) return point
    }
    throw new Error(`${target.toString()} cannot be touched`)
  }

  let last = { x: NaN, y: NaN }

  async function pressAt({ x, y }: Point, { holdMs = 0, driftPx = 0 }: Manner = {}) {
    last = { x, y }
    await touch('touchStart', [{ x, y }])
    for (const share of driftPx ? [0.25, 0.5, 0.75, 1] : []) await touch('touchMove', [{ x, y: y - share * driftPx }])
    if (holdMs) await hold(holdMs)
    await touch('touchEnd', [])
  }

  async function tap(target: Target, manner?: Manner) {
    const point = await aimAt(target)
    const mustWait = Math.hypot(point.x - last.x, point.y - last.y) < SAME_SPOT_PX
    // The target may move during the wait.
    await pressAt(mustWait ? await hold(DOUBLE_TAP_MS).then(() => aimAt(target)) : point, manner)
  }

  async function tapAt(point: Point, atMs = Date.now()) {
    await touch('touchStart', [point], atMs / 1000)
    await touch('touchEnd', [], atMs / 1000)
  }

  async function doubleTap(target: Locator, { gapMs = 150 } = {}) {
    const { x, y } = await aimAt(target)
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

  const pressKey = async (names: readonly string[]) =>
    names.some((name) => REPLACE_THE_KEYS.includes(name)) ? tap(names) : pressAt(await aimAt(names))

  async function typeCharacter(character: string) {
    const names = { ' ': namesOf('space'), '\n': namesOf('newLine') }[character] ?? [character]
    const point = await look(names)
    if (point) return pressAt(point)
    const isOnShow = async () => (await keyNames()).some((name) => names.includes(name))
    await expect(async () => {
      if (await isOnShow()) return
      await pressKey(namesOf(wayTo(character, await keyNames())))
      await expect.poll(isOnShow, { message: `a key for "${character}"`, timeout: 300, intervals: [20] }).toBe(true)
    }).toPass({ timeout: PATIENCE_MS, intervals: [0] })
    await pressKey(names)
  }

  async function type(text: string) {
    // The keys follow the focus on a timer, which this one queues behind. Until then they are the last field's.
    await page.evaluate(() => new Promise((resolve) => setTimeout(resolve)))
    for (const character of text) await typeCharacter(character)
  }

  async function fill(field: Locator, text: string) {
    await tap(field)
    await expect(field).toBeFocused()
    await type(text)
    await expect(field).toHaveValue(text)
  }

  return { tap, tapAt, doubleTap, type, fill, press: (key) => pressKey([key]) }
}
