/** Undoes what pasting brings along: invisible marks, odd spaces, typographic dashes and full-width characters. */
export function tidy(typed: string): string {
  return typed
    .replace(/[\uFF01-\uFF5E]/g, (wide) => wide.normalize('NFKC'))
    .replace(/\p{Cf}/gu, '')
    .replace(/[\p{Pd}\u2212]/gu, '-')
    .replace(/\s+/g, ' ')
    .trim()
}

/** An identifier in capitals, without the spaces, dots and dashes that people group it with. */
export function compact(typed: string): string {
  return tidy(typed).replace(/[ .-]/g, '').toUpperCase()
}

export function isDigits(text: string): boolean {
  return /^\d+$/.test(text)
}

/** Counts code points, as the backend does, where `length` would count an emoji twice. */
export function characterCount(text: string): number {
  return Array.from(text).length
}

/** Multiplies each digit by the weight in the same place, and adds up. */
export function weightedSum(digits: string, weights: string): number {
  return Array.from(digits).reduce((sum, digit, place) => sum + Number(digit) * Number(weights[place]), 0)
}
