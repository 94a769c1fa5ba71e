export const LANGUAGES = ['ro', 'en'] as const
/** Each in its own language, so that whoever cannot read the current one finds theirs. */
export const LANGUAGE_NAMES = { ro: 'Română', en: 'English' }
export const COLOUR_SCHEMES = ['default', 'light', 'blue', 'green', 'burgundy', 'dark'] as const
export const TEXT_SIZES_PERCENT = [100, 125, 150, 200] as const
export const CONTRASTS = ['normal', 'light', 'dark'] as const

export type Language = (typeof LANGUAGES)[number]
export type ColourScheme = (typeof COLOUR_SCHEMES)[number]

/** Language and display. A kiosk forgets them with the visit; a counter keeps the clerk's. */
export interface Preferences {
  language: Language
  headerScheme: ColourScheme
  sidebarScheme: ColourScheme
  fixedFooter: boolean
  largeTouch: boolean
  textSizePercent: (typeof TEXT_SIZES_PERCENT)[number]
  contrast: (typeof CONTRASTS)[number]
  reach: boolean
  speech: boolean
}
