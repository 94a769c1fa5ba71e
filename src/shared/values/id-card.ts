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

/** Series and number in one box, with or without the words printed on the card. Gives `RX123456`. */
export function parseIdCard(typed: string): Parsed {
  const text = compact(typed).replace(/[/,:]/g, '')
  if (!text) return refuse('required')
  const match = /^(?:SERI[AE])?([A-Z]{2})(?:NR)?(\d+)$/.exec(text)
  if (!match) return refuse('idCardFormat')
  const [, series = '', digits = ''] = match
  const number = parseIdCardNumber(digits)
  return number.ok ? accept(series + number.value) : number
}
