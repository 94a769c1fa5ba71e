/** A time as the clocks of the office show it. */
type WallTime = { year: number; month: number; day: number; hour: number; minute: number; second: number }

/** A parsed date: an exact moment if it had a time zone or was an epoch, and otherwise the office's local time. */
type Reading = { kind: 'instant'; epochMs: number } | { kind: 'wall'; wall: WallTime; hasTime: boolean }

const YEAR_FIRST = /^(?<year>\d{4})[-./](?<month>\d\d?)[-./](?<day>\d\d?)(?<rest>\D.*)?$/
const DAY_FIRST = /^(?<day>\d\d?)[-./](?<month>\d\d?)[-./](?<year>\d{4})(?<rest>\D.*)?$/
const TIME = /^(?:T|,? | - )(\d\d?):(\d\d)(?::(\d\d)(?:[.,](\d+))?)? ?(Z|UTC|GMT|[+-]\d\d(?::?\d\d)?)?$/i
/** Smaller numbers are read as seconds. No real date is near it: it is the year 5138 in seconds, and 1973 in ms. */
const SMALLEST_EPOCH_MS = 1e11

/** Whether the calendar has this day. `month` counts from 1. */
export function isCalendarDate(year: number, month: number, day: number): boolean {
  const date = new Date(Date.UTC(year, month - 1, day))
  return date.getUTCFullYear() === year && date.getUTCMonth() === month - 1 && date.getUTCDate() === day
}

/** `31/03/2027`. No date gives an empty string, and an unknown spelling is shown as received. */
export function displayDate(raw: unknown): string {
  return display(raw, false)
}

/** `31/03/2027 14:05`, or the date alone when the backend gave no time. */
export function displayDateTime(raw: unknown): string {
  return display(raw, true)
}

/** Epoch milliseconds, for sorting. What is not a date gives 0, so it sorts as the oldest. */
export function timestampOf(raw: unknown): number {
  const reading = read(textOf(raw))
  if (!reading) return 0
  if (reading.kind === 'instant') return reading.epochMs
  const asUtcMs = utcMsOf(reading.wall)
  // Twice, because the first guess can fall on the other side of a change to or from summer time.
  return asUtcMs - bucharestOffsetMs(asUtcMs - bucharestOffsetMs(asUtcMs))
}

/** A faster `timestampOf`, only for sorting long lists. It reads a time with no zone as UTC, so 2 or 3 hours off. */
export function sortKeyOf(raw: unknown): number {
  const reading = read(textOf(raw))
  if (!reading) return 0
  return reading.kind === 'instant' ? reading.epochMs : utcMsOf(reading.wall)
}

function display(raw: unknown, withTime: boolean): string {
  const text = textOf(raw)
  const reading = read(text)
  if (!reading) return text
  const wall = reading.kind === 'instant' ? inBucharest(reading.epochMs) : reading.wall
  const date = `${twoDigits(wall.day)}/${twoDigits(wall.month)}/${wall.year}`
  const hasTime = reading.kind === 'instant' || reading.hasTime
  return withTime && hasTime ? `${date} ${twoDigits(wall.hour)}:${twoDigits(wall.minute)}` : date
}

function textOf(raw: unknown): string {
  const text = typeof raw === 'number' ? String(Math.trunc(raw)) : typeof raw === 'string' ? raw.trim() : ''
  // 0 and 0000-00-00 are how databases spell "no date".
  return /^[0 :.-]*$/.test(text) ? '' : text
}

function read(text: string): Reading | undefined {
  if (/^\d{9,13}$/.test(text)) {
    const epoch = Number(text)
    return { kind: 'instant', epochMs: epoch < SMALLEST_EPOCH_MS ? epoch * 1000 : epoch }
  }
  const parts = (YEAR_FIRST.exec(text) ?? DAY_FIRST.exec(text))?.groups
  if (!parts) return undefined
  const [year, month, day] = [Number(parts.year), Number(parts.month), Number(parts.day)]
  if (!isCalendarDate(year, month, day)) return undefined
  if (!parts.rest) return { kind: 'wall', wall: { year, month, day, hour: 0, minute: 0, second: 0 }, hasTime: false }

  const time = TIME.exec(parts.rest)
  if (!time) return undefined
  const [, hour, minute, second = '0', fraction = '', zone] = time
  const wall = { year, month, day, hour: Number(hour), minute: Number(minute), second: Number(second) }
  if (wall.hour > 23 || wall.minute > 59 || wall.second > 59) return undefined
  if (!zone) return { kind: 'wall', wall, hasTime: true }
  const fractionMs = Number(fraction.slice(0, 3).padEnd(3, '0'))
  return { kind: 'instant', epochMs: utcMsOf(wall) + fractionMs - zoneOffsetMs(zone) }
}

function zoneOffsetMs(zone: string): number {
  const digits = zone.replace(/\D/g, '')
  const minutes = Number(digits.slice(0, 2)) * 60 + Number(digits.slice(2))
  return (zone.startsWith('-') ? -minutes : minutes) * 60_000
}

function bucharestOffsetMs(epochMs: number): number {
  return utcMsOf(inBucharest(epochMs)) - epochMs
}

// Built on first use: loading the time zone tables would delay the first screen.
let bucharestClock: Intl.DateTimeFormat | undefined

export function inBucharest(epochMs: number): WallTime {
  bucharestClock ??= new Intl.DateTimeFormat('en-GB', {
    timeZone: 'Europe/Bucharest',
    dateStyle: 'short',
    timeStyle: 'medium',
    hourCycle: 'h23',
  })
  const parts = bucharestClock.formatToParts(epochMs)
  const part = (type: keyof WallTime) => Number(parts.find((candidate) => candidate.type === type)?.value)
  return {
    year: part('year'),
    month: part('month'),
    day: part('day'),
    hour: part('hour'),
    minute: part('minute'),
    second: part('second'),
  }
}

function utcMsOf({ year, month, day, hour, minute, second }: WallTime): number {
  return Date.UTC(year, month - 1, day, hour, minute, second)
}

function twoDigits(value: number): string {
  return String(value).padStart(2, '0')
}
