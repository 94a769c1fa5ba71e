/** WCAG's least contrast for text. Black or white reaches it on any colour. */
const MIN_CONTRAST = 4.5
const BLACK = '#000000'
const WHITE = '#ffffff'

function luminance(hex: string) {
  const linear = (at: number) => {
    const channel = parseInt(hex.slice(at, at + 2), 16) / 255
    return channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4
  }
  return 0.2126 * linear(1) + 0.7152 * linear(3) + 0.0722 * linear(5)
}

function contrast(one: string, other: string) {
  const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05)
  return Math.max(ratio, 1 / ratio)
}

/** The wanted text colour if it can be read on the background, and otherwise black or white. All are `#rrggbb`. */
export function legibleOn(background: string, wanted: string | undefined): string {
  if (wanted && contrast(background, wanted) >= MIN_CONTRAST) return wanted
  return contrast(background, BLACK) >= contrast(background, WHITE) ? BLACK : WHITE
}
