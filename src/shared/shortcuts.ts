// The app's own keys. A locked terminal lets no other shortcut reach the page.

/** Each is pressed with Ctrl and Shift. Ctrl with Alt is AltGr on Windows, which types ă, ș, ț. */
export const SHORTCUT_LETTERS = { staffPanel: 'P', nextCitizen: 'N' } as const

export type Shortcut = keyof typeof SHORTCUT_LETTERS

export const SPEECH_KEYS = { toggle: 'F2', repeat: 'F4', disclose: 'F8' } as const

/** All that a tactile keypad needs for voice guidance. */
export const KEYPAD_KEYS: readonly string[] = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Enter']
