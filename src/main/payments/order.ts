import type { Unpayable } from '../../shared/contract/payments'
import type { Bani } from '../../shared/money'
import type { EarlierPayment } from '../../shared/payments/bills'
import type { ReviewLine } from '../../shared/payments/payment'
import type { Api } from '../backend/api'
import type { ChargeRequest } from '../backend/charges'
import type { HistoryRow } from '../backend/payment-history'
import type { Journal } from '../sending/journal'
import { BOOKING_TIME_MS } from '../sending/journal-entry'

/** A history row may carry a day and no time. */
const DATE_SLACK_MS = 24 * 60 * 60 * 1000

/** Bills, a fine or a fee as the backend has just described them. From here on all three are paid alike. */
export interface Order {
  kind: 'order'
  lines: ReviewLine[]
  /** The strings under which the journal records these lines, and later finds them. */
  identities: string[]
  request: ChargeRequest
  /** Asks whether the backend now shows it as paid. False if the backend does not answer. */
  isBooked(): Promise<boolean>
}

export type Drafted = Order | Unpayable

export interface Payer {
  api: Api
  /** Identifies the taxpayer in the journal. */
  account: string
  journal: Journal
  nowMs(): number
}

/**
 * A fine can be paid from its report or from the list of bills, and only its sum links the two. Each way records this
 * identity in the journal, and looks for the one that the other way records.
 */
export const fineSumIdentity = ({ account }: Payer, way: 'report' | 'bill', amountBani: Bani) =>
  JSON.stringify(['fine-sum', way, account, amountBani])

export const asSimilar = (found: EarlierPayment | null): EarlierPayment | null =>
  found && { ...found, source: 'similar' }

/** Whether a payment made since `sinceMs` has appeared. Old rows do not count: the first reading may have lacked them. */
export function hasNewRow(before: HistoryRow[], after: HistoryRow[], sinceMs: number) {
  const count = (rows: HistoryRow[]) => rows.filter(({ atMs }) => atMs > sinceMs - DATE_SLACK_MS).length
  return count(after) > count(before)
}

/** Whether one of `rows`, which come newest first, is recent enough to be the payment of something still due. */
export function recentPayment(rows: HistoryRow[], nowMs: number): EarlierPayment | null {
  const atMs = rows[0]?.atMs ?? 0
  if (nowMs - atMs < BOOKING_TIME_MS + DATE_SLACK_MS) return { source: 'history', atMs }
  const hasUndatedRow = rows.at(-1)?.atMs === 0
  return hasUndatedRow ? { source: 'history', atMs: null } : null
}
