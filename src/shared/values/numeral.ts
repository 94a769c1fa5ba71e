import { accept, refuse, type Parsed } from './parsed'

/** Keeps every value, counted in hundredths, well inside the integers that a number holds exactly. */
const MAX_WHOLE_DIGITS = 12

export type Numeral = {
  whole: string
  fraction: string
  /** Set for `1.234` and `1,234`, where the separator may as well group thousands. */
  doubtfulSeparator?: string
}

/** Splits a tidied number, written the Romanian or the English way, at its decimal separator. */
export function readNumeral(text: string): Parsed<Numeral> {
  if (/^- ?\d/.test(text)) return refuse('numberNegative')
  if (!/^[\d., ]+$/.test(text) || !/\d/.test(text)) return refuse('numberCharacters')

  const place = Math.max(text.lastIndexOf('.'), text.lastIndexOf(','))
  const separator = text.charAt(place)
  // A separator that comes twice can only group thousands.
  const isDecimal = place >= 0 && text.indexOf(separator) === place
  const grouped = isDecimal ? text.slice(0, place).trim() : text
  const fraction = isDecimal ? text.slice(place + 1).trim() : ''
  if (fraction.includes(' ') || !/^(\d*|[1-9]\d{0,2}([., ])\d{3}(\2\d{3}){0,9})$/.test(grouped)) {
    return refuse('numberGrouping')
  }

  const whole = grouped.replace(/\D/g, '').replace(/^0+/, '') || '0'
  if (whole.length > MAX_WHOLE_DIGITS) return refuse('numberTooLarge')
  const isDoubtful = fraction.length === 3 && /^[1-9]\d{0,2}$/.test(grouped)
  return accept(isDoubtful ? { whole, fraction, doubtfulSeparator: separator } : { whole, fraction })
}
