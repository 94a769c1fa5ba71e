import { isSecret, type TextControl } from '../../ui/pressable'
import { deleteBackwards, insertText, stopAfter, wantsCapital } from './editing'
import type { KeyReceiver } from './forwarding'
import type { KeyboardKind } from './layouts'

/** What the keys act on. */
export interface Target extends KeyboardKind {
  /** Someone looking on must not see which key was pressed. */
  secret: boolean
  wantsCapital(): boolean
  type(character: string): void
  backspace(): void
  next(): void
  done(): void
}

export function fieldTarget(field: TextControl, close: () => void): Target {
  // The keyboard lingers until a press is over, and by then the focus may be elsewhere.
  const whileFocused = (edit: () => void) => {
    if (document.activeElement === field) edit()
  }
  return {
    inputMode: field.inputMode,
    multiline: field instanceof HTMLTextAreaElement,
    secret: isSecret(field),
    wantsCapital: () => wantsCapital(field),
    type: (character) => whileFocused(() => insertText(character)),
    backspace: () => whileFocused(deleteBackwards),
    next() {
      const stop = stopAfter(field)
      if (stop) stop.focus()
      else close()
    },
    done: close,
  }
}

export const forwardingTarget = ({ send, close }: KeyReceiver): Target => ({
  inputMode: 'numeric',
  multiline: false,
  secret: true,
  wantsCapital: () => false,
  type: send,
  backspace: () => send('Backspace'),
  next: () => send('Tab'),
  done: close,
})
