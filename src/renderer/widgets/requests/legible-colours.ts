import { contrastOf } from '../../../shared/colour'

/** WCAG's least contrast for text. Black or white reaches it on any colour. */
const MIN_CONTRAST = 4.5
const BLACK = '#000000'
const WHITE = '#ffffff'

/** The wanted text colour if it can be read on the background, and otherwise black or white. All are `#rrggbb`. */
export function legibleOn(background: string, wanted: string | undefined): string {
  if (wanted && contrastOf(background, wanted) >= MIN_CONTRAST) return wanted
  return contrastOf(background, BLACK) >= contrastOf(background, WHITE) ? BLACK : WHITE
}
