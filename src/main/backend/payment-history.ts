import { createHash } from 'node:crypto'
import { z } from 'zod'
import { displayDate, timestampOf } from '../../shared/dates'
import { baniFromLei, sumBani } from '../../shared/money'
import type { PastPayment, PaymentLine } from '../../shared/payments/payment'
import { list, text } from './wire'

export interface HistoryLine extends PaymentLine {
  plate: string
}

export interface HistoryRow extends PastPayment {
  /** Empty when the backend gave the row no id. */
  exportId: string
  lines: HistoryLine[]
}

export const baniOrZero = z
  .unknown()
  .optional()
  .transform((lei) => baniFromLei(lei) ?? 0)

export const joinDetails = (...details: string[]) => details.filter(Boolean).join(', ')

const wireLine = z
  .object({ name: text, total_value: baniOrZero, nr_auto: text, parcare: text, from: text, end: text })
  .transform((line): HistoryLine => {
    const period = [displayDate(line.from), displayDate(line.end)].filter(Boolean).join(' – ')
    const detail = joinDetails(line.nr_auto, line.parcare, period)
    return { name: line.name, detail, amountBani: line.total_value, plate: line.nr_auto }
  })

const wireRow = z
  .object({ id: text, date: text, total_value: baniOrZero, method: text, accesorii: list(wireLine).catch([]) })
  .transform((row): HistoryRow => {
    const exportId = /^[\w-]+$/.test(row.id) ? row.id : ''
    return {
      key: createHash('sha256').update(JSON.stringify(row)).digest('hex'),
      date: row.date,
      method: row.method,
      totalBani: row.total_value || sumBani(row.accesorii.map(({ amountBani }) => amountBani)),
      lines: row.accesorii,
      canExport: exportId !== '',
      exportId,
    }
  })

/** Newest first. A row that cannot be read must not keep anyone from paying. */
export const wireHistory = list(wireRow.optional().catch(undefined))
  .catch([])
  .transform((rows) =>
    rows.filter((row) => row !== undefined).sort((a, b) => timestampOf(b.date) - timestampOf(a.date)),
  )

/** Assumed: the payment's id follows the path. */
export const exportPathOf = ({ exportId }: HistoryRow) => `/api/payments/export-payment-details/${exportId}`
