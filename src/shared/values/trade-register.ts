import { parseDate, parseYear } from './date'
import { accept, refuse, tolerate, type Parsed } from './parsed'
import { compact, tidy, weightedSum } from './typing'

const OLD_FORM = /^([JFC])[ ./-]*(\d\d?)[ ./\\-]+(\d{1,6})[ ./\\-]+(?:(\d\d?[./-]\d\d?)[./-])?(\d{1,4})\.?$/
const NEW_FORM = /^([JFC])(\d{4})\d{6}(\d\d)\d$/
const COUNTY = /^(0[1-9]|[1-3]\d|40|5[12])$/
const COUNTY_OF_NEW_FIRMS = '00'

/** `J40/123/2020`, or the form given out since July 2024: letter, year, serial, county, check digit. */
export function parseTradeRegister(typed: string): Parsed {
  const text = tidy(typed).toUpperCase()
  if (!text) return refuse('required')
  // The old form goes first: with a full date for its year, it too can have thirteen digits.
  return parseOldForm(text) ?? parseNewForm(compact(text).replaceAll('/', '')) ?? refuse('tradeRegisterFormat')
}

function parseOldForm(text: string): Parsed | undefined {
  const match = OLD_FORM.exec(text)
  if (!match) return undefined
  const [, letter = '', typedCounty = '', serial = '', dayAndMonth, year = ''] = match
  const county = typedCounty.padStart(2, '0')
  if (!COUNTY.test(county)) return refuse('tradeRegisterCounty', { county })
  if (Number(serial) === 0) return refuse('tradeRegisterFormat')
  if (!parseYear(year).ok) return refuse('tradeRegisterYear')
  if (dayAndMonth && !parseDate(`${dayAndMonth}.${year}`).ok) return refuse('dateNotReal')
  return accept(`${letter}${county}/${Number(serial)}/${year}`)
}

function parseNewForm(number: string): Parsed | undefined {
  const match = NEW_FORM.exec(number)
  if (!match) return undefined
  const [, letter = '', year = '', county = ''] = match
  if (!parseYear(year).ok) return refuse('tradeRegisterYear')
  if (county !== COUNTY_OF_NEW_FIRMS && !COUNTY.test(county)) return refuse('tradeRegisterCounty', { county })
  // The letter counts as its character code: J ends in 4, F in 0, C in 7. The rule is python-stdnum's and no official
  // text confirms it, so a mismatch only warns.
  const sum = letter.charCodeAt(0) + weightedSum(number.slice(1, -1), '111111111111')
  return Number(number.at(-1)) === sum % 10 ? accept(number) : tolerate(number, 'tradeRegisterCheckDigit')
}
