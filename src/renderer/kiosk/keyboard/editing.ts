import type { TextControl } from '../../ui/pressable'
import type { Edit } from './layouts'

const STOPS = 'input, textarea, select, [type="submit"]'

// `execCommand` is old, but nothing else edits as a real key does: at the selection, within `maxlength`, with undo
// and a trusted input event.
export const insertText = (text: string) => document.execCommand('insertText', false, text)

export const EDITS: Record<Edit, (field: TextControl) => void> = {
  backspace: () => document.execCommand('delete'),
  clear(field) {
    field.select()
    document.execCommand('delete')
  },
  left: () => getSelection()?.modify('move', 'backward', 'character'),
  right: () => getSelection()?.modify('move', 'forward', 'character'),
}

/**
 * An edit made by a script does not scroll a long text to its caret, but taking the focus does. The page must not
 * hear of this, or it would check the field as if it had been left.
 */
export function revealCaret(field: TextControl) {
  const overflows = field.scrollWidth > field.clientWidth || field.scrollHeight > field.clientHeight
  if (!overflows || document.activeElement !== field) return
  const done = new AbortController()
  for (const type of ['blur', 'focusout', 'focus', 'focusin']) {
    window.addEventListener(type, (event) => event.stopImmediatePropagation(), { capture: true, signal: done.signal })
  }
  field.blur()
  field.focus()
  done.abort()
}

/** Whether the field's `autocapitalize` asks for a capital at the caret. */
export function wantsCapital({ autocapitalize, value, selectionStart }: TextControl): boolean {
  const before = value.slice(0, selectionStart ?? value.length)
  if (autocapitalize === 'words') return /(^|[\s-])$/.test(before)
  if (autocapitalize === 'sentences') return /(^|[.!?]\s+)$/.test(before)
  return autocapitalize === 'characters'
}

/** Whether the last character has just been typed of a value whose length is fixed. */
export const isFull = ({ dataset, value, selectionStart }: TextControl) =>
  value.length === Number(dataset.fullLength) && selectionStart === value.length

/** The next field of the same page or dialog, or else its main button. */
export function stopAfter(field: TextControl): HTMLElement | undefined {
  const scope = field.closest('[role="dialog"], [role="alertdialog"], main') ?? document
  const stops = [...scope.querySelectorAll<HTMLElement>(STOPS)]
  return stops
    .slice(stops.indexOf(field) + 1)
    .find((stop) => !stop.matches(':disabled, [readonly]') && stop.checkVisibility())
}
