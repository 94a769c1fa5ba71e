// WCAG's arithmetic, on colours written as `#rrggbb`.

const toLinear = (channel: number) => (channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4)
const fromLinear = (light: number) => (light <= 0.0031308 ? light * 12.92 : 1.055 * light ** (1 / 2.4) - 0.055)
const lightAt = (colour: string, at: number) => toLinear(parseInt(colour.slice(at, at + 2), 16) / 255)

export const luminanceOf = (colour: string) =>
  0.2126 * lightAt(colour, 1) + 0.7152 * lightAt(colour, 3) + 0.0722 * lightAt(colour, 5)

export function contrastOf(one: string, other: string) {
  const ratio = (luminanceOf(one) + 0.05) / (luminanceOf(other) + 0.05)
  return Math.max(ratio, 1 / ratio)
}

/** The colour, dimmed or mixed with white until it has this luminance. Contrast depends on nothing else. */
export function withLuminance(colour: string, wanted: number) {
  const own = luminanceOf(colour)
  const move = (light: number) => (wanted < own ? (light * wanted) / own : 1 - ((1 - light) * (1 - wanted)) / (1 - own))
  const channels = [1, 3, 5].map((at) => Math.round(255 * fromLinear(move(lightAt(colour, at)))))
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`
}
