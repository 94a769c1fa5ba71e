import { readNumeral } from './numeral'
import { accept, refuse, type Parsed } from './parsed'
import { tidy } from './typing'

const MAX_DECIMALS = 6

/** An area or a percentage, zero or more. Gives `1234.5`: a dot and no grouping. */
export function parseDecimal(typed: string): Parsed {
  const text = tidy(typed)
  if (!text) return refuse('required')
  const numeral = readNumeral(text.replace(/ ?(?:%|m\.?p\.?|m2|m²)$/i, ''))
  if (!numeral.ok) return { ok: false, problem: numeral.problem }
  const { whole, fraction, doubtfulSeparator } = numeral.value
  // Unlike money, a share can have three decimals, so `33,333` is taken as written.
  if (doubtfulSeparator === '.') {
    return refuse('numberAmbiguous', { asThousands: whole + fraction, asDecimal: `${whole},${fraction}` })
  }
  if (fraction.length > MAX_DECIMALS) return refuse('numberDecimals', { max: MAX_DECIMALS })
  const decimals = fraction.replace(/0+$/, '')
  const value = decimals ? `${whole}.${decimals}` : whole
  // Forms parse the cleaned value again, and would refuse `33.333` as ambiguous. An added zero avoids that.
  return accept(/^[1-9]\d{0,2}\.\d{3}$/.test(value) ? `${value}0` : value)
}

/** A count, zero or more, as plain digits. With no decimals to mistake it for, `1.598` is 1598. */
export function parseInteger(typed: string): Parsed {
  const text = tidy(typed)
  if (!text) return refuse('required')
  const numeral = readNumeral(text)
  if (!numeral.ok) return refuse(numeral.problem.code === 'numberCharacters' ? 'digitsOnly' : numeral.problem.code)
  const { whole, fraction, doubtfulSeparator } = numeral.value
  if (doubtfulSeparator === '.') return accept(whole + fraction)
  return doubtfulSeparator || /[1-9]/.test(fraction) ? refuse('numberNotWhole') : accept(whole)
}
