import type { TextControl } from '../../ui/pressable'

const STOPS = 'input, textarea, select, [type="submit"]'

// `execCommand` is old, but nothing else edits as a real key does: at the selection, within `maxlength`, with undo
// and a trusted input event.
export const insertText = (text: string) => document.execCommand('insertText', false, text)
export const deleteBackwards = () => document.execCommand('delete')

/** Whether the field's `autocapitalize` asks for a capital at the caret. */
export function wantsCapital({ autocapitalize, value, selectionStart }: TextControl): boolean {
  const before = value.slice(0, selectionStart ?? value.length)
  if (autocapitalize === 'words') return /(^|[\s-])$/.test(before)
  if (autocapitalize === 'sentences') return /(^|[.!?]\s+)$/.test(before)
  return autocapitalize === 'characters'
}

/** The next field of the same page or dialog, or else its main button. */
export function stopAfter(field: TextControl): HTMLElement | undefined {
  const scope = field.closest('[role="dialog"], [role="alertdialog"], main') ?? document
  const stops = [...scope.querySelectorAll<HTMLElement>(STOPS)]
  return stops
    .slice(stops.indexOf(field) + 1)
    .find((stop) => !stop.matches(':disabled, [readonly]') && stop.checkVisibility())
}
