// Chromium takes a slow touch for a long press and an unsteady one for a swipe. Here both are taps.
import { closeOpenList } from '../ui/close-open-list'
import { pressableAt } from '../ui/pressable'

/** Within this time and this distance, Chromium makes the click itself. */
const QUICK_MS = 300
const STEADY_PX = 8
/** About 8 mm. A finger that goes further is scrolling, or backing out. */
const MAX_DRIFT_PX = 32

interface Point {
  clientX: number
  clientY: number
}

const distancePx = (from: Point, to: Point) => Math.hypot(to.clientX - from.clientX, to.clientY - from.clientY)

export function choose(option: HTMLOptionElement) {
  const select = option.closest('select')
  if (!select) return
  option.selected = true
  select.dispatchEvent(new Event('change', { bubbles: true }))
  closeOpenList()
}

/** Does all that a tap on the control would. */
export function tap(control: HTMLElement) {
  if (control.matches(':disabled')) return
  if (control instanceof HTMLOptionElement) return choose(control)
  const takesFocus = control.dispatchEvent(new MouseEvent('mousedown', { bubbles: true, cancelable: true }))
  if (takesFocus) control.focus({ preventScroll: true, focusVisible: false })
  if (control instanceof HTMLSelectElement && navigator.userActivation.isActive) control.showPicker()
  else control.click()
}

function forgiveTouches() {
  let press: { control: HTMLElement; from: Point; atMs: number; driftPx: number } | undefined

  function begin({ touches, target, timeStamp }: TouchEvent) {
    const [from] = touches
    const control = pressableAt(target)
    // A key that types as it is touched has already acted.
    const waits = control && !control.matches('[data-acts-at-once]')
    press = from && waits && touches.length === 1 ? { control, from, atMs: timeStamp, driftPx: 0 } : undefined
  }
  function move({ changedTouches: [at] }: TouchEvent) {
    if (press && at) press.driftPx = Math.max(press.driftPx, distancePx(press.from, at))
  }
  function end(event: TouchEvent) {
    move(event)
    if (!press) return
    const { control, atMs, driftPx } = press
    press = undefined
    if (driftPx > MAX_DRIFT_PX || (driftPx <= STEADY_PX && event.timeStamp - atMs <= QUICK_MS)) return
    // Chromium may still have meant to click, and one press must not act twice.
    if (event.cancelable) event.preventDefault()
    if (control.isConnected && !control.closest('[inert]')) tap(control)
  }

  window.addEventListener('touchstart', begin, { capture: true, passive: true })
  window.addEventListener('touchmove', move, { capture: true, passive: true })
  window.addEventListener('touchend', end, { capture: true, passive: false })
  window.addEventListener('contextmenu', (event) => event.preventDefault())
}

/** Many touch screens report themselves as a mouse. A press that slips just off a button still clicks it. */
function forgiveMice() {
  let press: { control: HTMLElement; from: Point } | undefined
  window.addEventListener('pointerdown', (event) => {
    const control = event.pointerType === 'mouse' ? pressableAt(event.target) : null
    press = control?.matches('button, a') ? { control, from: event } : undefined
    if (press?.control.isConnected) press.control.setPointerCapture(event.pointerId)
  })
  window.addEventListener('pointermove', (event) => {
    if (!press?.control.hasPointerCapture(event.pointerId)) return
    if (distancePx(press.from, event) > MAX_DRIFT_PX) press.control.releasePointerCapture(event.pointerId)
  })
}

export function takeSlowPressesAsTaps() {
  forgiveTouches()
  forgiveMice()
}
