// A screen or a dialog gives the focus to its heading. A clerk knows the screen, and wants it where the next key goes.
import { foreground, shownIn } from './foreground'

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement

/** A box that stands alone is a consent or an option, which a stray Space must not tick, so it never counts. */
function needsAnswer(control: Control) {
  if (control.type !== 'radio' && control.type !== 'checkbox') return control.required && control.value === ''
  const group = control
    .closest('[data-field]')
    ?.querySelector('[role="group"], [role="radiogroup"][aria-required="true"]')
  return Boolean(group && !group.querySelector(':checked'))
}

/** Never a button: a second Enter would send what nobody has read. */
function nextField(part: HTMLElement) {
  const controls = shownIn<Control>(part, ':is(input:not([type="file"]), select, textarea):enabled')
  return controls.find(needsAnswer) ?? controls.find(({ type }) => type === 'text')
}

function moveOnFromHeading() {
  const focused = document.activeElement
  if (!focused?.matches('h1, h2')) return
  const part = foreground()
  if (part?.contains(focused)) nextField(part)?.focus()
}

/** Returns the function that stops it. */
export function keepFocusOnWork() {
  // The fields often come after the heading, once a read has answered.
  const changes = new MutationObserver(moveOnFromHeading)
  changes.observe(document.body, { childList: true, subtree: true })
  document.addEventListener('focusin', moveOnFromHeading)
  moveOnFromHeading()
  return () => {
    changes.disconnect()
    document.removeEventListener('focusin', moveOnFromHeading)
  }
}
