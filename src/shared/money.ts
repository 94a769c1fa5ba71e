/** A whole number of bani, a hundred to the leu. Money is never held as a fraction. */
export type Bani = number

/** `123456` gives `1.234,56 lei`, in every language of the interface. */
export function formatLei(bani: Bani): string {
  const rounded = Math.round(bani)
  const digits = String(Math.abs(rounded)).padStart(3, '0')
  const lei = digits.slice(0, -2).replace(/\B(?=(\d{3})+$)/g, '.')
  return `${rounded < 0 ? '-' : ''}${lei},${digits.slice(-2)} lei`
}

/**
 * Reads a sum that a machine wrote, digit by digit, since `19.99 * 100` is not 1999. A fraction of a ban rounds half
 * away from zero. What people type goes through `parseAmount`.
 */
export function baniFromLei(lei: unknown): Bani | undefined {
  const text = typeof lei === 'number' ? lei.toFixed(4) : typeof lei === 'string' ? lei.trim() : ''
  // A comma before three digits may be a thousands separator, so it is not taken for a decimal one.
  const match = /^([+-]?)(\d*)(?:\.(\d+)|,(\d{1,2}))?$/.exec(text)
  if (!match || !/\d/.test(text)) return undefined
  const [, sign, whole = '', afterDot, afterComma] = match
  const fraction = (afterDot ?? afterComma ?? '').padEnd(3, '0')
  const bani = Number(whole + fraction.slice(0, 2)) + (fraction.charAt(2) >= '5' ? 1 : 0)
  if (!Number.isSafeInteger(bani)) return undefined
  return sign === '-' && bani > 0 ? -bani : bani
}

/** For the wire only: do no arithmetic on the result. */
export function leiFromBani(bani: Bani): number {
  return bani / 100
}

export function sumBani(amounts: readonly Bani[]): Bani {
  return amounts.reduce((total, amount) => total + amount, 0)
}
