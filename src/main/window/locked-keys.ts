import { clerkKeyOf, SHORTCUT_LETTERS, SPEECH_KEYS, type Chord } from '../../shared/shortcuts'

const MOVES = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Home', 'End', 'PageUp', 'PageDown']
const PLAIN_KEYS = new Set([...MOVES, ...Object.values(SPEECH_KEYS), 'Tab', 'Enter', 'Escape', 'Backspace', 'Delete'])
/** Modifiers, and the keys that accents and input methods send. */
const SILENT_KEYS = new Set(['Shift', 'Control', 'Alt', 'AltGraph', 'CapsLock', 'NumLock', 'Dead', 'Process'])
/** Select all, undo and redo. Copy, cut and paste are left out. */
const EDITING_KEYS = new Set([...MOVES, 'Backspace', 'Delete', 'A', 'Z', 'Y'])
const APP_LETTERS = new Set<string>(Object.values(SHORTCUT_LETTERS))

/** What a locked terminal lets through to a page: typing, moving about, and the app's own shortcuts. */
export function isAllowedWhenLocked(chord: Chord, isCounter = false): boolean {
  const { key, control, alt, shift, meta } = chord
  if (isCounter && clerkKeyOf(chord)) return true
  if (SILENT_KEYS.has(key)) return true
  if (meta) return false
  const isCharacter = [...key].length === 1
  // Windows reports AltGr as Ctrl with Alt.
  if (alt) return control && isCharacter
  if (!control) return isCharacter || (PLAIN_KEYS.has(key) && !(shift && key === 'Delete'))
  const name = isCharacter ? key.toUpperCase() : key
  return EDITING_KEYS.has(name) || (shift && APP_LETTERS.has(name))
}
