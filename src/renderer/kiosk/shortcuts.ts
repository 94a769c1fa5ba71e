import { SHORTCUT_LETTERS, type Shortcut } from '../../shared/shortcuts'

/** As `aria-keyshortcuts` wants it. */
export const keysOf = (shortcut: Shortcut) => `Control+Shift+${SHORTCUT_LETTERS[shortcut]}`

/** Works wherever the focus is, in a field or a dialog too. Returns the function that stops listening. */
export function onShortcut(shortcut: Shortcut, run: () => void) {
  function listen(event: KeyboardEvent) {
    const isChord = event.ctrlKey && event.shiftKey && !event.altKey && !event.repeat
    if (!isChord || event.key.toUpperCase() !== SHORTCUT_LETTERS[shortcut]) return
    event.preventDefault()
    run()
  }
  window.addEventListener('keydown', listen, { capture: true })
  return () => window.removeEventListener('keydown', listen, { capture: true })
}
