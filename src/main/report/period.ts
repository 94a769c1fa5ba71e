import { timestampOf } from '../../shared/dates'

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
  const first = new Date(Date.UTC(Number(yearText), Number(monthText ?? 1) - 1))
  const next = new Date(Date.UTC(first.getUTCFullYear(), first.getUTCMonth() + (monthText ? 1 : 12)))
  const midnightOf = (day: Date) => timestampOf(`${day.toISOString().slice(0, 10)} 00:00:00`)
  const month = first.toLocaleDateString('ro', { month: 'long', timeZone: 'UTC' })
  return {
    id,
    title: `${monthText ? month : 'anul'} ${yearText}`,
    fromMs: midnightOf(first),
    untilMs: midnightOf(next),
  }
}

export const isWithin = ({ fromMs, untilMs }: Period, atMs: number) => atMs >= fromMs && atMs < untilMs
