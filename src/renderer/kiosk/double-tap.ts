import { pressableAt } from '../ui/pressable'

/** A label and its field are one control. */
function controlAt(target: EventTarget | null) {
  const pressed = pressableAt(target)
  return pressed instanceof HTMLLabelElement ? pressed.control : pressed
}

/**
 * The second half of a double tap lands on whatever the first half brought up, such as the next step's "Back" or a
 * dialog's button, and there it does nothing. One control, or any keys, may be pressed as fast as one likes.
 */
export function ignoreSecondTaps() {
  let first: HTMLElement | null = null

  function ignore(event: MouseEvent) {
    const control = controlAt(event.target)
    if (event.detail < 2) first = control
    if (event.detail < 2 || !control || control.closest('[data-keyboard]')) return
    // React may reuse a submit button for the next step, so the same element may by now do something else.
    if (control === first && !control.matches('[type="submit"]')) return
    event.preventDefault()
    event.stopPropagation()
  }
  // A field takes the focus, and a list opens, as the press begins.
  for (const type of ['mousedown', 'click'] as const) window.addEventListener(type, ignore, { capture: true })
}
