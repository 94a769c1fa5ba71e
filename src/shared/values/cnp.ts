// The published checks of a CNP, a CUI and a trade-register number refuse numbers that are in use, so these are ours.
import { isCalendarDate } from '../dates'
import { accept, refuse, tolerate, type Parsed } from './parsed'
import { compact, isDigits, weightedSum } from './typing'

export const CNP_LENGTH = 13
const WEIGHTS = '279146358279'
const COUNTY = /^(0[1-9]|[1-3]\d|4[0-8]|5[12]|70|8[0-3])$/
/** People with no CNP get a tax number that starts with this. Such a number holds no birth date or county. */
const TAX_NUMBER_PREFIX = '9000'

/** The personal number: sex and century, birth date, county, serial, check digit. */
export function parseCnp(typed: string): Parsed {
  const cnp = compact(typed)
  if (!cnp) return refuse('required')
  if (!isDigits(cnp)) return refuse('cnpCharacters')
  if (cnp.length !== CNP_LENGTH) return refuse('cnpLength', { count: cnp.length })
  if (cnp.startsWith(TAX_NUMBER_PREFIX)) return hasRightCheckDigit(cnp) ? accept(cnp) : tolerate(cnp, 'cnpUnverified')
  if (cnp.startsWith('0')) return refuse('cnpFirstDigit')
  if (!hasRealBirthDate(cnp)) return refuse('cnpBirthDate')
  if (!COUNTY.test(cnp.slice(7, 9))) return refuse('cnpCounty')
  return hasRightCheckDigit(cnp) ? accept(cnp) : refuse('cnpCheckDigit')
}

function hasRealBirthDate(cnp: string): boolean {
  // 7, 8 and 9 name no century. They get 2000, which has every day that the others have.
  const century = /^[12]/.test(cnp) ? 1900 : /^[34]/.test(cnp) ? 1800 : 2000
  return isCalendarDate(century + Number(cnp.slice(1, 3)), Number(cnp.slice(3, 5)), Number(cnp.slice(5, 7)))
}

function hasRightCheckDigit(cnp: string): boolean {
  const remainder = weightedSum(cnp.slice(0, -1), WEIGHTS) % 11
  return Number(cnp.at(-1)) === (remainder === 10 ? 1 : remainder)
}
