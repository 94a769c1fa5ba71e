declare const baniBrand: unique symbol

/**
 * A whole number of bani, a hundred to the leu. Money is never held as a fraction. The brand keeps a sum in lei, or any
 * other number, from being passed as one.
 */
export type Bani = number & { readonly [baniBrand]: true }

const isBani = (count: number): count is Bani => Number.isInteger(count)

/** For a number that is already a count of bani. Anything else is a bug, so it throws. */
export function asBani(count: number): Bani {
  if (!isBani(count)) throw new RangeError('A sum of money is not a whole number of bani')
  return count
}

export const ZERO_BANI = asBani(0)

/** `123456` gives `1.234,56 lei`, in every language of the interface. */
export function formatLei(bani: Bani): string {
  const digits = String(Math.abs(bani)).padStart(3, '0')
  const lei = digits.slice(0, -2).replace(/\B(?=(\d{3})+$)/g, '.')
  return `${bani < 0 ? '-' : ''}${lei},${digits.slice(-2)} lei`
}

/** The ways in which a server writes a sum. `1,234` fits none: its comma could mark thousands or decimals. */
const SPELLINGS = [
  /^(\d*)(?:\.(\d+))?$/, // 1234.56
  /^(\d*),(\d{1,2})$/, // 1234,56
  /^([1-9]\d{0,2}(?:\.\d{3})+)(?:,(\d+))?$/, // 1.234,56
  /^(?![^,]*,\d{3}$)([1-9]\d{0,2}(?:,\d{3})+)(?:\.(\d+))?$/, // 1,234.56
  /^([1-9]\d{0,2}(?:\s\d{3})+)(?:[.,](\d+))?$/, // 1 234,56
]

/**
 * Reads a sum that a machine wrote, digit by digit, since `19.99 * 100` is not 1999. A fraction of a ban rounds half
 * away from zero. What people type goes through `parseAmount`.
 */
export function baniFromLei(lei: unknown): Bani | undefined {
  const text = typeof lei === 'number' ? lei.toFixed(4) : typeof lei === 'string' ? lei.trim() : ''
  const numeral = text.replace(/^[+-]|\s?(?:lei|ron)$/gi, '')
  const match = SPELLINGS.find((spelling) => spelling.test(numeral))?.exec(numeral)
  if (!match || numeral === '') return undefined
  const [, whole = '', decimals = ''] = match
  const fraction = decimals.padEnd(3, '0')
  const count = Number(whole.replace(/\D/g, '') + fraction.slice(0, 2)) + (fraction.charAt(2) >= '5' ? 1 : 0)
  if (!Number.isSafeInteger(count)) return undefined
  return asBani(text.startsWith('-') && count > 0 ? -count : count)
}

/** For the wire only: do no arithmetic on the result. */
export function leiFromBani(bani: Bani): number {
  return bani / 100
}

export function sumBani(amounts: readonly Bani[]): Bani {
  return asBani(amounts.reduce<number>((total, amount) => total + amount, 0))
}
