// A finger is slower than the screen. When the layout changes just before it lands, it hits something that the person
// never aimed at. Such a tap does nothing.
import { pressableAt } from '../ui/pressable'

/** Two taps this close in time and place may be one double tap. */
const DOUBLE_TAP_MS = 600
const SAME_SPOT_PX = 48
/** About the time that a person needs to see a control move and to aim again. */
const REACTION_MS = 350
const MIDDLE_PX = 1

interface Point {
  x: number
  y: number
}

interface Box extends Point {
  width: number
  height: number
}

interface Move {
  node: Node | null
  previousRect: DOMRect
  currentRect: DOMRect
}

declare global {
  interface PerformanceEntry {
    /** What a `layout-shift` entry says has moved. TypeScript's own types leave it out. */
    readonly sources?: Move[]
  }
}

/** The last tap that counted. */
let last: (Point & { control: HTMLElement | null; atMs: number }) | undefined

const distancePx = (from: Point, to: Point) => Math.hypot(to.x - from.x, to.y - from.y)
const contains = (box: Box, { x, y }: Point) =>
  x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height

/** A label and its field are one control. */
function controlAt(target: EventTarget | null) {
  const pressed = pressableAt(target)
  return pressed instanceof HTMLLabelElement ? pressed.control : pressed
}

/** React may reuse a submit button for the next step, so the same element may by now do something else. */
const isLastControl = (control: HTMLElement | null) => control === last?.control && !control?.matches('[type="submit"]')

/** Whether the last tap's control has given way to something else. Keys that are typed on stay where they are. */
const hasLastTapChangedScreen = (control: HTMLElement | null) =>
  last !== undefined && !isLastControl(control) && !isLastControl(controlAt(document.elementFromPoint(last.x, last.y)))

const isSecondTap = (press: PointerEvent) =>
  last !== undefined && press.timeStamp - last.atMs <= DOUBLE_TAP_MS && distancePx(last, press) <= SAME_SPOT_PX

/** Whether a move was so small that the control was under `point` before it too. */
function wasAlreadyAt({ x, y }: Point, control: HTMLElement, { previousRect: from, currentRect: to }: Move) {
  // The boxes are cut off at the screen's edges. The control may have gone with either corner, and if neither seems to
  // have moved, the distance is not known.
  const carriedAlong = [
    { x: x + to.left - from.left, y: y + to.top - from.top },
    { x: x + to.right - from.right, y: y + to.bottom - from.bottom },
  ]
  const isKnown = carriedAlong.some((point) => point.x !== x || point.y !== y)
  return isKnown && carriedAlong.every((point) => contains(control.getBoundingClientRect(), point))
}

/** Gives the function that says whether the pressed control was somewhere else a moment ago, whatever moved it. */
function watchShifts() {
  let shifts: PerformanceEntry[] = []
  function note(entries: PerformanceEntry[], nowMs: number) {
    shifts = [...shifts, ...entries].filter(({ startTime }) => nowMs - startTime <= REACTION_MS)
  }
  const observer = new PerformanceObserver((list) => note(list.getEntries(), performance.now()))
  observer.observe({ type: 'layout-shift' })

  return function hasJustMovedUnder({ target, x, y, timeStamp }: PointerEvent) {
    note(observer.takeRecords(), timeStamp)
    const control = pressableAt(target)
    // Someone who knows the keyboard reaches for a key of the next layout before it is drawn.
    if (!control || control.closest('[data-keyboard]')) return false
    const moves = shifts.flatMap(({ sources = [] }) => sources).filter(({ node }) => node?.contains(control))
    return !isLastControl(controlAt(control)) && moves.some((move) => !wasAlreadyAt({ x, y }, control, move))
  }
}

/**
 * A stray finger almost never hits the exact middle of anything. A program that presses for someone, as Playwright
 * does, always hits it, and aims at what is there now, however soon it presses.
 */
function isAimed(press: PointerEvent) {
  const boxes = press.composedPath().flatMap((part) => (part instanceof Element ? [...part.getClientRects()] : []))
  return boxes.some(
    ({ x, y, width, height }) => distancePx({ x: x + width / 2, y: y + height / 2 }, press) <= MIDDLE_PX,
  )
}

/** For a native view, whose taps this page never sees: whether a second tap may be about to land in `box`. */
export const mayBeTappedAgain = (box: Box) =>
  last !== undefined && performance.now() - last.atMs <= DOUBLE_TAP_MS && contains(box, last)

/** Call it before the other listeners for taps are added, so that they never hear of a stray one. */
export function ignoreStrayTaps() {
  const hasJustMovedUnder = watchShifts()
  let isStray = false
  let refusesRepeat = false

  // Judged as the press begins, since that is when a key of the keyboard types.
  function begin(press: PointerEvent) {
    const { x, y, target, timeStamp } = press
    const control = controlAt(target)
    const hasChanged = hasLastTapChangedScreen(control)
    // After a dropped tap, a third on the same spot is still part of the same accident.
    refusesRepeat = control !== null && (hasChanged || isStray)
    isStray = ((hasChanged && isSecondTap(press)) || hasJustMovedUnder(press)) && !isAimed(press)
    if (isStray) press.stopImmediatePropagation()
    else last = { x, y, control, atMs: timeStamp }
  }

  function lift({ timeStamp }: PointerEvent) {
    if (last && !isStray) last.atMs = timeStamp
  }

  function drop(event: Event) {
    if (event.cancelable) event.preventDefault()
    event.stopImmediatePropagation()
  }

  // `detail` is the system's own count of taps on one spot, and 0 for a click made with a key.
  function dropIfStray(event: MouseEvent) {
    if (event.detail > 1 && refusesRepeat) isStray = true
    if (event.detail > 0 && isStray) drop(event)
  }

  const options = { capture: true, passive: false }
  window.addEventListener('pointerdown', begin, options)
  window.addEventListener('pointerup', lift, options)
  window.addEventListener('touchend', (event) => isStray && drop(event), options)
  // A field takes the focus at the first of these, and a list's option is chosen at the second.
  for (const type of ['mousedown', 'mouseup', 'click'] as const) window.addEventListener(type, dropIfStray, options)
}
