import type { Unpayable } from '../../shared/contract/payments'
import { timestampOf } from '../../shared/dates'
import type { Bani } from '../../shared/money'
import type { EarlierPayment } from '../../shared/payments/bills'
import type { ReviewLine } from '../../shared/payments/payment'
import type { Api } from '../backend/api'
import type { ChargeRequest } from '../backend/charges'
import type { HistoryRow } from '../backend/payment-history'
import { BOOKING_TIME_MS, type Journal } from './journal'

/** A history row may carry a day and no time. */
const DATE_SLACK_MS = 24 * 60 * 60 * 1000

/** Bills, a fine or a fee as the backend has just described them. From here on all three are paid alike. */
export interface Order {
  kind: 'order'
  lines: ReviewLine[]
  /** What the journal knows the lines by. */
  identities: string[]
  request: ChargeRequest
  /** Asks whether the backend now shows it as paid. No answer is a no. */
  isBooked(): Promise<boolean>
}

export type Drafted = Order | Unpayable

export interface Payer {
  api: Api
  /** Tells one taxpayer's bills from another's. */
  account: string
  journal: Journal
  nowMs(): number
}

/**
 * A fine can be paid from its report or from the list of bills, and only its sum links the two. Each way leaves this
 * mark in the journal and looks for the other's.
 */
export const fineSumIdentity = ({ account }: Payer, way: 'report' | 'bill', amountBani: Bani) =>
  JSON.stringify(['fine-sum', way, account, amountBani])

export const asSimilar = (found: EarlierPayment | null): EarlierPayment | null =>
  found && { ...found, source: 'similar' }

/** Whether a payment made since `sinceMs` has appeared. Old rows do not count: the first reading may have lacked them. */
export function hasNewRow(before: HistoryRow[], after: HistoryRow[], sinceMs: number) {
  const count = (rows: HistoryRow[]) => rows.filter(({ date }) => timestampOf(date) > sinceMs - DATE_SLACK_MS).length
  return count(after) > count(before)
}

/** The newest of `rows`, if it is recent enough to be the payment of what still shows as due. Undated, it may be. */
export function recentPayment(rows: HistoryRow[], nowMs: number): EarlierPayment | null {
  const times = rows.map(({ date }) => timestampOf(date))
  const atMs = Math.max(0, ...times)
  if (nowMs - atMs < BOOKING_TIME_MS + DATE_SLACK_MS) return { source: 'history', atMs }
  return times.includes(0) ? { source: 'history', atMs: null } : null
}
