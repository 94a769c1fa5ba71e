import type { Unpayable } from '../../shared/contract/payments'
import type { Bani } from '../../shared/money'
import type { EarlierPayment } from '../../shared/payments/bills'
import type { Outcome, ReviewLine } from '../../shared/payments/payment'
import type { Api } from '../backend/api'
import type { ChargeRequest } from '../backend/charges'
import type { HistoryRow } from '../backend/payment-history'
import { BOOKING_TIME_MS } from '../sending/ages'
import type { Journal, Seen } from '../sending/journal'

/** A history row may carry a day and no time. */
const DATE_SLACK_MS = 24 * 60 * 60 * 1000
/** The backend's clock is read to the second, and so are the history's dates. */
const CLOCK_SLACK_MS = 2000

export type Booking = Extract<Outcome, { kind: 'paid' | 'one-booked' }>

/** Bills, a fine or a fee as the backend has just described them. From here on all three are paid alike. */
export interface Order {
  kind: 'order'
  lines: ReviewLine[]
  /** The journal as it was when the lines were looked up. */
  seen: Seen
  /** The strings under which the journal records these lines, and later finds them. */
  identities: string[]
  request: ChargeRequest
  /** Asks the backend. Undefined if it does not show the payment, or does not answer. */
  booking(): Promise<Booking | undefined>
}

export type Drafted = Order | Unpayable

export interface Payer {
  api: Api
  /** Identifies the taxpayer in the journal. */
  account: string
  journal: Journal
}

export async function lookUpPayments({ journal }: Payer) {
  const seen = await journal.look('payment')
  /**
   * The latest attempt to pay something. One that was accepted counts before one that is not known. An attempt is
   * left out if one of `booked` is dated since, because the history then speaks for it.
   */
  function sentAs(identities: string[], booked: HistoryRow[] = []): EarlierPayment | null {
    const attempts = identities
      .flatMap((identity) => seen.find(identity))
      .filter((attempt) => booked.every(({ atMs }) => atMs < journal.timeOf(attempt) - CLOCK_SLACK_MS))
    const found = attempts.findLast(({ state }) => state !== 'unanswered') ?? attempts.at(-1)
    return found ? { source: found.state === 'unanswered' ? 'unknown' : 'accepted', atMs: journal.timeOf(found) } : null
  }
  return { seen, sentAs }
}

/** A booking proves this payment only by a line that no earlier payment could have paid. */
export function bookingOf(lines: { isBooked: boolean; earlier: EarlierPayment | null }[]): Booking | undefined {
  const sentBefore = lines.filter(({ earlier }) => earlier && earlier.source !== 'history')
  if (lines.every(({ isBooked }) => isBooked) && sentBefore.length < lines.length) return { kind: 'paid' }
  return sentBefore.some(({ isBooked }) => isBooked) ? { kind: 'one-booked' } : undefined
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
