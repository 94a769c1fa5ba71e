import { isCalendarDate } from '../dates'
import { accept, refuse, type Parsed } from './parsed'
import { compact, isDigits, tidy } from './typing'

/** Wide enough for the oldest house on the tax roll, narrow enough to catch a typo in the first digits. */
const FIRST_YEAR = 1600
const LAST_YEAR = 2100

const DAY_FIRST = /^(?<day>\d\d?)[ .,/-]+(?<month>\d\d?|[a-z]{3,10})[ .,/-]+(?<year>\d{1,5})\.?$/
const KEYPAD = /^(?<day>\d\d)(?<month>\d\d)(?<year>\d{4}|\d\d)$/
const YEAR_FIRST = /^(?<year>\d{4})[./-](?<month>\d\d?)[./-](?<day>\d\d?)$/
const MONTH_NAMES = [
  ['ianuarie', 'january'],
  ['februarie', 'february'],
  ['martie', 'march'],
  ['aprilie'],
  ['mai', 'may'],
  ['iunie', 'june'],
  ['iulie', 'july'],
  ['august'],
  ['septembrie', 'september'],
  ['octombrie', 'october'],
  ['noiembrie', 'november'],
  ['decembrie', 'december'],
]

export function parseYear(typed: string): Parsed {
  const year = compact(typed)
  if (!year) return refuse('required')
  if (!/^\d{4}$/.test(year)) return refuse('yearFormat')
  const inRange = Number(year) >= FIRST_YEAR && Number(year) <= LAST_YEAR
  return inRange ? accept(year) : refuse('yearRange', { min: FIRST_YEAR, max: LAST_YEAR })
}

/** Day first, unless a four-digit year leads. Gives `yyyy-mm-dd`, and never rolls over into the next month. */
export function parseDate(typed: string): Parsed {
  const text = tidy(typed).toLowerCase()
  if (!text) return refuse('required')
  const parts = (DAY_FIRST.exec(text) ?? KEYPAD.exec(text) ?? YEAR_FIRST.exec(text))?.groups
  if (!parts?.day || !parts.month || !parts.year) return refuse('dateFormat')
  const year = parseYear(parts.year)
  if (!year.ok) return year
  const month = monthNumber(parts.month)
  if (month < 1 || month > 12) return refuse('dateMonth')
  if (!isCalendarDate(Number(year.value), month, Number(parts.day))) return refuse('dateNotReal')
  return accept(`${year.value}-${String(month).padStart(2, '0')}-${parts.day.padStart(2, '0')}`)
}

/** 0 for a word that starts no month's name. */
function monthNumber(text: string): number {
  if (isDigits(text)) return Number(text)
  return MONTH_NAMES.findIndex((names) => names.some((name) => name.startsWith(text))) + 1
}
