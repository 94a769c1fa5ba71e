import type { Bani } from '../money'
import type { EarlierPayment } from './bills'

export interface PaymentLine {
  name: string
  /** A number plate, a parking place or a period; may be empty. */
  detail: string
  amountBani: Bani
}

export interface ReviewLine extends PaymentLine {
  earlier: EarlierPayment | null
  /** The office's sum for a fine, where the payer has typed another. */
  onRecordBani?: Bani
}

/** What the person is asked to agree to. It is good for one attempt to pay. */
export interface Review {
  id: string
  lines: ReviewLine[]
  totalBani: Bani
  /** `repeat`: a line may be paid already. `unchecked`: the journal is incomplete, and cannot tell. */
  asksFirst?: 'repeat' | 'unchecked'
}

/** Why the gateway's page or the QR code was taken away before the gateway had answered. */
export type Interruption =
  'cancelled' | 'phone-finished' | 'time-limit' | 'page-failed' | 'display-lost' | 'clerk-stopped'

export type Outcome =
  /** The backend shows it. */
  | { kind: 'paid' }
  /** The backend shows a payment of something that was sent more than once. It does not show which one that is. */
  | { kind: 'one-booked' }
  /** The bank's page, or the call that charges a saved card, reported success. The backend does not show it yet. */
  | { kind: 'accepted' }
  /** The bank refused it, or the payer gave up on the gateway's page. `message` is the backend's reason, if any. */
  | { kind: 'declined'; message: string }
  /** It ended before a card could have been sent. */
  | { kind: 'cancelled'; cause: Interruption }
  /** `return-failed`: the gateway sent the payer back, but something failed in the page with the result. */
  | { kind: 'unknown'; cause: Interruption | 'no-answer' | 'return-failed' }

export type Stage =
  | { kind: 'gateway'; origin: string; secondsLeft: number }
  | { kind: 'phone'; link: string; secondsLeft: number }
  /** What the clerk's page gets in place of those two, when they are on the citizen's display. */
  | { kind: 'with-citizen'; secondsLeft: number }
  | { kind: 'checking' }
  | { kind: 'ended'; outcome: Outcome }

export interface Payment {
  /** The same as its review's id. */
  id: string
  way: 'card' | 'phone' | 'savedCard'
  lines: PaymentLine[]
  totalBani: Bani
  startedAtMs: number
  stage: Stage
  /**
   * True from when a QR code is shown, or the bank has been waited for in silence past the idle limit, until the
   * password is typed again. Meanwhile `lines` is empty.
   */
  isAccountLocked: boolean
}

export interface PastSum {
  /** The backend's sum could not be read. The number beside this is then 0, and must not be shown. */
  isSumUnknown?: boolean
}

export type PastLine = PaymentLine & PastSum

export interface PastPayment extends PastSum {
  /** Ours: the backend's rows need not have an id. */
  key: string
  /** As the backend wrote it. */
  date: string
  method: string
  totalBani: Bani
  lines: PastLine[]
  canExport: boolean
}
