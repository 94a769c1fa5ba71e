import { OFFICE_TIME_ZONE } from '../../shared/dates'

/** A month or a year on the office's clock, wherever the report is made. */
export interface Period {
  /** As it was asked for: `2026-12` or `2026`. */
  id: string
  title: string
  fromMs: number
  untilMs: number
}

export function parsePeriod(id: string): Period | undefined {
  const [, yearText, monthText] = /^(2\d{3})(?:-(0[1-9]|1[0-2]))?$/.exec(id) ?? []
  if (!yearText) return undefined
  const first = new Temporal.PlainDate(Number(yearText), Number(monthText ?? 1), 1)
  const midnightOf = (day: Temporal.PlainDate) => day.toZonedDateTime(OFFICE_TIME_ZONE).epochMilliseconds
  const month = first.toLocaleString('ro', { month: 'long' })
  return {
    id,
    title: `${monthText ? month : 'anul'} ${yearText}`,
    fromMs: midnightOf(first),
    untilMs: midnightOf(first.add({ months: monthText ? 1 : 12 })),
  }
}

export const isWithin = ({ fromMs, untilMs }: Period, atMs: number) => atMs >= fromMs && atMs < untilMs
