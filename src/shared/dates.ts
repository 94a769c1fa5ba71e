export const OFFICE_TIME_ZONE = 'Europe/Bucharest'

const YEAR_FIRST = /^(?<year>\d{4})[-./](?<month>\d\d?)[-./](?<day>\d\d?)(?<rest>\D.*)?$/
const DAY_FIRST = /^(?<day>\d\d?)[-./](?<month>\d\d?)[-./](?<year>\d{4})(?<rest>\D.*)?$/
const TIME = /^(?:T|,? | - )(\d\d?)(:\d\d(?::[0-5]\d(?:[.,]\d{1,9})?)?) ?(?:(Z|UTC|GMT)|([+-]\d\d(?::?\d\d)?))?$/i
/** Smaller numbers are read as seconds. No real date is near it: it is the year 5138 in seconds, and 1973 in ms. */
const SMALLEST_EPOCH_MS = 1e11

const twoDigits = (value: number | string) => String(value).padStart(2, '0')

export const inBucharest = (epochMs: number) =>
  Temporal.Instant.fromEpochMilliseconds(Math.floor(epochMs)).toZonedDateTimeISO(OFFICE_TIME_ZONE)

/** Whether the calendar has this day. `month` counts from 1. */
export function isCalendarDate(year: number, month: number, day: number): boolean {
  return month >= 1 && month <= 12 && day >= 1 && day <= new Temporal.PlainYearMonth(year, month).daysInMonth
}

/** `31/03/2027`. No date gives an empty string, and an unknown spelling is shown as received. */
export const displayDate = (raw: unknown) => display(textOf(raw), false)

/** `31/03/2027 14:05`, or the date alone when the backend gave no time. */
export const displayDateTime = (raw: unknown) => display(textOf(raw), true)

/** Epoch milliseconds, for sorting. What is not a date gives 0, so it sorts as the oldest. */
export const timestampOf = (raw: unknown) => read(textOf(raw))?.at.epochMilliseconds ?? 0

function display(text: string, withTime: boolean): string {
  const reading = read(text)
  if (!reading) return text
  const { year, month, day, hour, minute } = reading.at
  const date = `${twoDigits(day)}/${twoDigits(month)}/${year}`
  return withTime && reading.hasTime ? `${date} ${twoDigits(hour)}:${twoDigits(minute)}` : date
}

function textOf(raw: unknown): string {
  const text = typeof raw === 'number' ? String(Math.trunc(raw)) : typeof raw === 'string' ? raw.trim() : ''
  // 0 and 0000-00-00 are how databases spell "no date".
  return /^[0 :.-]*$/.test(text) ? '' : text
}

/** Respells a date as ISO 8601, for Temporal to judge. A time with no zone is the office's. */
function read(text: string): { at: Temporal.ZonedDateTime; hasTime: boolean } | undefined {
  if (/^\d{9,13}$/.test(text)) {
    const epoch = Number(text)
    return { at: inBucharest(epoch < SMALLEST_EPOCH_MS ? epoch * 1000 : epoch), hasTime: true }
  }
  const { year, month = '', day = '', rest } = (YEAR_FIRST.exec(text) ?? DAY_FIRST.exec(text))?.groups ?? {}
  const time = TIME.exec(rest ?? 'T00:00')
  if (!year || !time) return undefined
  const [, hour = '', afterHour, utc, offset = ''] = time
  const iso = `${year}-${twoDigits(month)}-${twoDigits(day)}T${twoDigits(hour)}${afterHour}${utc ? 'Z' : offset}`
  try {
    return { at: Temporal.ZonedDateTime.from(`${iso}[${OFFICE_TIME_ZONE}]`, { offset: 'use' }), hasTime: !!rest }
  } catch (error) {
    if (error instanceof RangeError) return undefined
    throw error
  }
}
