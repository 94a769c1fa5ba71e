// The app's own keys. A locked terminal lets no other shortcut reach the page.

/** Each is pressed with Ctrl and Shift. Ctrl with Alt is AltGr on Windows, which types ă, ș, ț. */
export const SHORTCUT_LETTERS = { staffPanel: 'P', nextCitizen: 'N' } as const

export type Shortcut = keyof typeof SHORTCUT_LETTERS

export const SPEECH_KEYS = { toggle: 'F2', repeat: 'F4', disclose: 'F8' } as const

/** All that a tactile keypad needs for voice guidance. */
export const KEYPAD_KEYS: readonly string[] = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Enter']

/** A counter's keys, as `aria-keyshortcuts` spells them. */
export const CLERK_KEYS = {
  search: 'Control+K',
  send: 'Control+Enter',
  print: 'Control+P',
  onePage: 'Control+O',
  help: 'F1',
} as const

export type Chord = { key: string } & Record<'control' | 'alt' | 'shift' | 'meta', boolean>

/** Which of `CLERK_KEYS` was pressed, as it is spelled there. Caps Lock makes no difference. */
export function clerkKeyOf({ key, control, alt, shift, meta }: Chord) {
  if (alt || shift || meta) return undefined
  const pressed = `${control ? 'Control+' : ''}${key}`.toUpperCase()
  return Object.values(CLERK_KEYS).find((keys) => keys.toUpperCase() === pressed)
}
