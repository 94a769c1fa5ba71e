import { createHash } from 'node:crypto'
import { z } from 'zod'
import { displayDate, timestampOf } from '../../shared/dates'
import { sumBani, ZERO_BANI } from '../../shared/money'
import type { PastLine, PastPayment } from '../../shared/payments/payment'
import { baniOrNull, countedList, list, text } from './wire'

export interface HistoryLine extends PastLine {
  plate: string
  parkingPlace: string
}

export interface HistoryRow extends PastPayment {
  /** Empty when the backend gave the row no id. */
  exportId: string
  /** Zero when the date cannot be read. */
  atMs: number
  lines: HistoryLine[]
}

export const joinDetails = (...details: string[]) => details.filter(Boolean).join(', ')

const wireLine = z
  .object({ name: text, total_value: baniOrNull, nr_auto: text, parcare: text, from: text, end: text })
  .transform((line): HistoryLine => {
    const period = [displayDate(line.from), displayDate(line.end)].filter(Boolean).join(' – ')
    const detail = joinDetails(line.nr_auto, line.parcare, period)
    const { name, total_value: sum, nr_auto: plate, parcare: parkingPlace } = line
    return { name, detail, amountBani: sum ?? ZERO_BANI, isSumUnknown: sum === null, plate, parkingPlace }
  })

const wireLines = countedList(wireLine).catch({ rows: [], unreadable: 0 })

function sumOfLines({ rows, unreadable }: z.infer<typeof wireLines>) {
  const amounts = rows.flatMap(({ amountBani, isSumUnknown }) => (isSumUnknown ? [] : amountBani))
  return rows.length > 0 && amounts.length === rows.length + unreadable ? sumBani(amounts) : null
}

const wireRow = z
  .object({ id: text, date: text, total_value: baniOrNull, method: text, accesorii: wireLines })
  .transform((row): HistoryRow => {
    const exportId = /^[\w-]+$/.test(row.id) ? row.id : ''
    const total = row.total_value || (sumOfLines(row.accesorii) ?? row.total_value)
    return {
      key: createHash('sha256').update(JSON.stringify(row)).digest('hex'),
      date: row.date,
      atMs: timestampOf(row.date),
      method: row.method,
      totalBani: total ?? ZERO_BANI,
      isSumUnknown: total === null,
      lines: row.accesorii.rows,
      canExport: exportId !== '',
      exportId,
    }
  })

/** Rows with no readable date come last. */
export const newestFirst = (rows: HistoryRow[]) => rows.toSorted((a, b) => b.atMs - a.atMs)

export const wireHistory = list(wireRow).transform(newestFirst)

/** Assumed: the payment's id follows the path. */
export const exportPathOf = ({ exportId }: HistoryRow) => `/api/payments/export-payment-details/${exportId}`
