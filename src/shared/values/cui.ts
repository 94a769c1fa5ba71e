import { CNP_LENGTH } from './cnp'
import { accept, refuse, type Parsed } from './parsed'
import { compact, isDigits, weightedSum } from './typing'

export const CUI_MIN_LENGTH = 2
export const CUI_MAX_LENGTH = 10
const WEIGHTS = '753217532'

/** A company's tax number, without the `RO` of those who pay VAT. */
export function parseCui(typed: string): Parsed {
  const text = compact(typed)
  if (!text) return refuse('required')
  if (text.startsWith('R0')) return refuse('cuiPrefix')
  const cui = text.replace(/^RO/, '')
  if (!cui) return refuse('cuiDigitsMissing')
  if (!isDigits(cui)) return refuse('cuiCharacters')
  if (cui.length === CNP_LENGTH) return refuse('cuiIsCnp')
  if (cui.length < CUI_MIN_LENGTH || cui.length > CUI_MAX_LENGTH) return refuse('cuiLength', { count: cui.length })
  if (cui.startsWith('0')) return refuse('cuiLeadingZero')
  const sum = weightedSum(cui.slice(0, -1).padStart(WEIGHTS.length, '0'), WEIGHTS)
  return Number(cui.at(-1)) === ((sum * 10) % 11) % 10 ? accept(cui) : refuse('cuiCheckDigit')
}
