// Answers that are well formed but unlikely. The person is asked to check them, but can always go on.
import { parseCnp } from './cnp'
import { parseDate, parseYear } from './date'

/** Names a message of the `checks.unlikely` catalogue. */
export type Doubt =
  | 'futureYear'
  | 'futureDate'
  | 'farAhead'
  | 'longAgo'
  | 'bornInFuture'
  | 'bornLongAgo'
  | 'digitInName'
  | 'zero'
  | 'veryLarge'
  | 'otherThanFine'
  | 'samePerson'
  | 'ownTaxId'
  | 'nothingSpecified'
  | 'aboveWholeArea'
  | 'aboveTakings'
  | 'acquiredBeforeMade'
  | 'endedBeforeAcquired'
  | 'lastBeforeFirst'
  | 'otherTicketCount'
  | 'otherTicketTotal'
  | 'sharesAboveWhole'

/** Judges text as it was typed. Text that is not well formed raises no doubt: its parser refuses it. */
export type FindDoubt = (typed: string, today: Date) => Doubt | undefined

const LONGEST_LIFE_YEARS = 115
const FURTHEST_PLAN_YEARS = 10
/** The names of firms may hold digits, and end in their legal form. */
const LEGAL_FORM = /\s(S\.?R\.?L|S\.?A|S\.?N\.?C|S\.?C\.?S|P\.?F\.?A|I\.?F\.?N)\.?$/i

const isLongAgo = (year: number, today: Date) => year < today.getFullYear() - LONGEST_LIFE_YEARS

/** The day's first moment on this terminal's clock. */
function dayOf(typed: string) {
  const date = parseDate(typed)
  return date.ok ? new Date(`${date.value}T00:00`) : undefined
}

export const doubtName: FindDoubt = (typed) =>
  /\p{Nd}/u.test(typed) && !LEGAL_FORM.test(typed.trim()) ? 'digitInName' : undefined

/** For something that has already happened. */
export const doubtPastDate: FindDoubt = (typed, today) => {
  const day = dayOf(typed)
  if (!day) return undefined
  if (day > today) return 'futureDate'
  return isLongAgo(day.getFullYear(), today) ? 'longAgo' : undefined
}

/** For a date that may lie ahead, such as the end of a period. */
export const doubtAnyDate: FindDoubt = (typed, today) => {
  const year = dayOf(typed)?.getFullYear()
  if (year === undefined) return undefined
  if (year > today.getFullYear() + FURTHEST_PLAN_YEARS) return 'farAhead'
  return isLongAgo(year, today) ? 'longAgo' : undefined
}

/** For the year in which a building was built, which may be centuries ago. */
export const doubtPastYear: FindDoubt = (typed, today) => {
  const year = parseYear(typed)
  return year.ok && Number(year.value) > today.getFullYear() ? 'futureYear' : undefined
}

export const doubtRecentYear: FindDoubt = (typed, today) => {
  const year = parseYear(typed)
  return year.ok && isLongAgo(Number(year.value), today) ? 'longAgo' : doubtPastYear(typed, today)
}

export const doubtCnp: FindDoubt = (typed, today) => {
  const cnp = parseCnp(typed)
  // A CNP that starts with 7, 8 or 9 names no century.
  const century = cnp.ok && [1900, 1800, 2000][Math.ceil(Number(cnp.value[0]) / 2) - 1]
  if (!century) return undefined
  const pair = (at: number) => Number(cnp.value.slice(at, at + 2))
  const born = new Date(century + pair(1), pair(3) - 1, pair(5))
  if (born > today) return 'bornInFuture'
  return isLongAgo(born.getFullYear(), today) ? 'bornLongAgo' : undefined
}
