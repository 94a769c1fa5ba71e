import { accept, refuse, type Parsed } from './parsed'
import { compact, isDigits } from './typing'

export function parseIdCardSeries(typed: string): Parsed {
  const series = compact(typed)
  if (!series) return refuse('required')
  return /^[A-Z]{2}$/.test(series) ? accept(series) : refuse('idCardSeries')
}

/** Six digits, or seven on the electronic card. */
export function parseIdCardNumber(typed: string): Parsed {
  const number = compact(typed)
  if (!number) return refuse('required')
  if (!isDigits(number)) return refuse('digitsOnly')
  return /^\d{6,7}$/.test(number) ? accept(number) : refuse('idCardNumberLength', { count: number.length })
}
