// A press misses if its button moves before the finger lifts. So nothing of ours moves during a press.
import { isTextControl, pressableAt } from './pressable'

/** A touch's click follows its release as a separate event, and a swipe has none. */
const CLICK_WAIT_MS = 120

let pressing = false
let timer: number | undefined
const waiting = new Set<() => void>()

function releaseAfter(delayMs: number) {
  clearTimeout(timer)
  timer = window.setTimeout(() => {
    pressing = false
    const changes = [...waiting]
    waiting.clear()
    for (const change of changes) change()
  }, delayMs)
}

/** Runs a change of layout once no press is under way. Asked for several times, it runs once. */
export function betweenPresses(change: () => void) {
  waiting.add(change)
  if (!pressing) releaseAfter(0)
}

function watchPresses() {
  const options = { capture: true, passive: true }
  const press = () => {
    clearTimeout(timer)
    pressing = true
  }
  window.addEventListener('pointerdown', press, options)
  window.addEventListener('pointerup', () => releaseAfter(CLICK_WAIT_MS), options)
  window.addEventListener('pointercancel', () => releaseAfter(CLICK_WAIT_MS), options)
  window.addEventListener('click', () => releaseAfter(0), options)
}

/** Leaving a field can bring up its message, which pushes down what follows. So the focus moves only at the click, when the press is over. */
function leaveFieldsAtTheClick() {
  let pressed: HTMLElement | null = null
  window.addEventListener('mousedown', (event) => {
    const control = pressableAt(event.target)
    const waits = control?.matches('button, a, [type="checkbox"], [type="radio"]') && !event.defaultPrevented
    pressed = waits && isTextControl(document.activeElement) ? control : null
    if (pressed) event.preventDefault()
  })
  const focusPressed = ({ target }: MouseEvent) => {
    if (pressed === pressableAt(target)) pressed?.focus({ preventScroll: true, focusVisible: false })
    pressed = null
  }
  // A button gets the focus before it acts, since it may send the focus on. A box gets it once React has seen the
  // tick: leaving the field can draw the form again, which until then would put the old value back.
  window.addEventListener('click', (event) => !(pressed instanceof HTMLInputElement) && focusPressed(event), true)
  window.addEventListener('click', focusPressed)
}

export function keepLayoutSteady() {
  watchPresses()
  leaveFieldsAtTheClick()
}
