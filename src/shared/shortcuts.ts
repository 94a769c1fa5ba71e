/** The app's own shortcuts, each pressed with Ctrl and Shift. Ctrl with Alt is AltGr on Windows, which types ă, ș, ț. */
export const SHORTCUT_LETTERS = { staffPanel: 'P', nextCitizen: 'N' } as const

export type Shortcut = keyof typeof SHORTCUT_LETTERS
