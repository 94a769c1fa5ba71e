/**
 * The second half of a double tap lands on whatever the first half brought up: the next step's button, or a
 * dialog's. So it never submits a form or answers a dialog. Keys and other buttons may be pressed as fast as one likes.
 */
export function ignoreSecondTaps() {
  function ignore(event: MouseEvent) {
    if (event.detail < 2 || !(event.target instanceof Element)) return
    if (!event.target.closest('[type="submit"], [role="alertdialog"] button')) return
    event.preventDefault()
    event.stopPropagation()
  }
  window.addEventListener('click', ignore, { capture: true })
}
