import { asBani, type Bani } from '../money'
import { readNumeral } from './numeral'
import { accept, refuse, type Parsed } from './parsed'
import { tidy } from './typing'

/** A sum above zero. It is read as text, so no ban is lost to floating point. */
export function parseAmount(typed: string): Parsed<Bani> {
  const text = tidy(typed)
  if (!text) return refuse('required')
  const numeral = readNumeral(text.replace(/^(?:lei|ron) ?| ?(?:(?:de )?lei|leu|ron)\.?$/gi, ''))
  if (!numeral.ok) return { ok: false, problem: numeral.problem }
  const { whole, fraction, doubtfulSeparator } = numeral.value
  if (doubtfulSeparator) {
    // The message offers both meanings, each written so that it is accepted if the person types it.
    return refuse('amountAmbiguous', { asThousands: whole + fraction, asDecimal: `${whole},${fraction.slice(0, 2)}` })
  }
  if (fraction.length > 2) return refuse('amountDecimals')
  const bani = Number(whole + fraction.padEnd(2, '0'))
  return bani > 0 ? accept(asBani(bani)) : refuse('amountZero')
}
