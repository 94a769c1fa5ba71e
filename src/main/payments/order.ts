import type { Unpayable } from '../../shared/contract/payments'
import { timestampOf } from '../../shared/dates'
import type { EarlierPayment } from '../../shared/payments/bills'
import type { ReviewLine } from '../../shared/payments/payment'
import type { Api } from '../backend/api'
import type { ChargeRequest } from '../backend/charges'
import type { HistoryRow } from '../backend/payment-history'
import { BOOKING_TIME_MS, type Journal } from './journal'

/** A history row may carry a day and no time. */
const RECENT_MS = BOOKING_TIME_MS + 24 * 60 * 60 * 1000

/** Bills, a fine or a fee as the backend has just described them. From here on all three are paid alike. */
export interface Order {
  kind: 'order'
  lines: ReviewLine[]
  /** What the journal knows each line by. */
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

/** The newest of `rows`, if it is recent enough to be the payment of what still shows as due. */
export function recentPayment(rows: HistoryRow[], nowMs: number): EarlierPayment | null {
  const atMs = Math.max(0, ...rows.map(({ date }) => timestampOf(date)))
  return nowMs - atMs < RECENT_MS ? { source: 'history', atMs } : null
}
