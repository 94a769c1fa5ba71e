import { isSecret, type TextControl } from '../../ui/pressable'
import { EDITS, insertText, isFull, revealCaret, stopAfter, wantsCapital } from './editing'
import type { KeyReceiver } from './forwarding'
import type { Edit, KeyboardKind } from './layouts'

/** What the keys act on. */
export interface Target extends KeyboardKind {
  /** Someone looking on must not see which key was pressed. */
  secret: boolean
  wantsCapital(): boolean
  type(character: string): void
  edit(edit: Edit): void
  next(): void
  done(): void
}

export function fieldTarget(field: TextControl, close: () => void): Target {
  // The keyboard lingers until a press is over, and by then the focus may be elsewhere.
  const whileFocused = (edit: () => void) => {
    if (document.activeElement !== field) return
    edit()
    // Just before the frame, which has to lay the field out anyway.
    requestAnimationFrame(() => revealCaret(field))
  }
  function next() {
    const stop = stopAfter(field)
    if (stop) stop.focus()
    else close()
  }
  return {
    inputMode: field.inputMode,
    multiline: field instanceof HTMLTextAreaElement,
    secret: isSecret(field),
    wantsCapital: () => wantsCapital(field),
    type(character) {
      whileFocused(() => insertText(character))
      if (document.activeElement === field && isFull(field)) next()
    },
    edit: (edit) => whileFocused(() => EDITS[edit](field)),
    next,
    done: close,
  }
}

const FORWARDED_EDITS: Record<Edit, string> = {
  backspace: 'Backspace',
  clear: 'Clear',
  left: 'ArrowLeft',
  right: 'ArrowRight',
}

export const forwardingTarget = ({ send, close }: KeyReceiver): Target => ({
  inputMode: 'numeric',
  multiline: false,
  secret: true,
  wantsCapital: () => false,
  type: send,
  edit: (edit) => send(FORWARDED_EDITS[edit]),
  next: () => send('Tab'),
  done: close,
})
