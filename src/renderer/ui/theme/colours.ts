import { createLightTheme, type BrandVariants, type Theme } from '@fluentui/react-theme'
import { contrastOf, luminanceOf, withLuminance } from '../../../shared/colour'
import type { ColourScheme } from '../../../shared/preferences'

const BRAND: BrandVariants = {
  10: '#030a14',
  20: '#061627',
  30: '#08203a',
  40: '#0a2a4d',
  50: '#0b335e',
  60: '#0c3c6f',
  70: '#0d4580',
  80: '#0f4f92',
  90: '#2a63a2',
  100: '#4678b1',
  110: '#628dbf',
  120: '#7fa3cd',
  130: '#9cb9da',
  140: '#b9cee6',
  150: '#d3e1f0',
  160: '#e9f0f8',
}

const INK = '#16212e'
const WHITE = '#ffffff'

const BAND_CONTRAST = 7

/** Shades of the office's colour. Each is exactly as light as our own blue's, and so keeps every contrast. */
export function brandOf(colour: string | undefined): BrandVariants {
  if (!colour) return BRAND
  const shades = Object.entries(BRAND).map(([step, ours]) => [step, withLuminance(colour, luminanceOf(ours))] as const)
  return { ...BRAND, ...Object.fromEntries(shades) }
}

/** Fluent's colours, with darker secondary text and field borders, and the few that it has no token for. */
export const coloursOf = (brand: BrandVariants) =>
  ({
    ...createLightTheme(brand),
    colorNeutralForeground1: INK,
    colorNeutralForeground2: '#36424f',
    colorNeutralForeground3: '#485461',
    colorNeutralStroke1: '#6b7785',
    colorNeutralStroke2: '#d5dbe3',
    colorPaletteRedForeground1: '#a4161d',
    colorPaletteRedBorder2: '#a4161d',
    colorPaletteDarkOrangeForeground1: '#7a3e00',
    colorBackgroundOverlay: 'rgba(10, 22, 38, 0.6)',
    colorPage: '#f3f5f8',
    /** Behind the keys of the on-screen keyboard. */
    colorKeyboard: '#e2e7ee',
    colorFocus: '#b45309',
    colorToneInfo: brand[80],
    colorToneInfoBackground: brand[160],
    /** A notice that only informs. In the office's colour it could pass for a warning, an error or a success. */
    colorToneNote: BRAND[80],
    colorToneNoteBackground: BRAND[160],
    colorToneSuccess: '#14612f',
    colorToneSuccessBackground: '#e8f5ec',
    colorToneWarning: '#7a3e00',
    colorToneWarningBackground: '#fff4dc',
    colorToneError: '#a4161d',
    colorToneErrorBackground: '#fdeeee',
  }) satisfies Theme & Record<string, string | number>

export interface Band {
  background: string
  foreground: string
}

/** Every pair has a contrast of at least 7:1. */
const BANDS: Record<Exclude<ColourScheme, 'default'>, Band> = {
  light: { background: WHITE, foreground: INK },
  blue: { background: BRAND[80], foreground: WHITE },
  green: { background: '#14532d', foreground: WHITE },
  burgundy: { background: '#701a2f', foreground: WHITE },
  dark: { background: '#15181d', foreground: WHITE },
}

/** The office's very colour if text can be read on it, and otherwise a darker shade. */
function headerIn(colour: string | undefined): Band {
  if (!colour) return { background: BRAND[40], foreground: WHITE }
  const foreground = [WHITE, INK].find((text) => contrastOf(colour, text) >= BAND_CONTRAST)
  return foreground ? { background: colour, foreground } : { background: brandOf(colour)[80], foreground: WHITE }
}

export function bandOf(place: 'header' | 'sidebar', scheme: ColourScheme, officeColour: string | undefined): Band {
  if (scheme !== 'default') return BANDS[scheme]
  return place === 'header' ? headerIn(officeColour) : BANDS.light
}
