import type { MethodName } from '../../shared/contract'
import type { PinOutcome } from '../../shared/contract/staff'
import type { VisitEndReason } from '../../shared/contract/visit'
import type { FormId } from '../../shared/forms/catalogue'
import type { LineFault } from '../../shared/line-fault'
import type { Payment } from '../../shared/payments/payment'
import type { FailureKind } from '../../shared/result'

type Nothing = Record<string, never>
type Outcome = 'ok' | FailureKind

export const PAGE_FAULTS = ['crash', 'hang', 'load-failed', 'never-ready'] as const
export const PAYMENT_OUTCOMES = ['paid', 'accepted', 'declined', 'cancelled', 'unknown'] as const
type PaymentResult = { way: Payment['way']; outcome: (typeof PAYMENT_OUTCOMES)[number] }
export const FILING_OUTCOMES = ['filed', 'not-filed', 'unknown'] as const
export const OUT_OF_SERVICE_REASONS = ['stopped', 'config', 'page', 'closed', 'unreachable'] as const

export type PageFault = (typeof PAGE_FAULTS)[number]
export type FilingOutcome = (typeof FILING_OUTCOMES)[number]
export type OutOfServiceReason = (typeof OUT_OF_SERVICE_REASONS)[number]
export type StopReason =
  'quit' | 'session-end' | 'staff-exit' | 'staff-restart' | 'nightly-restart' | 'asked-restart' | 'load-failed'

/**
 * Everything that the audit log can say. Fields are closed sets and numbers wherever possible, so that no CNP, name,
 * email, phone, token or file name can get into the log.
 */
export interface AuditEvents {
  'terminal.started': { appVersion: string; electron: string; mode: 'kiosk' | 'counter' }
  'terminal.stopped': { outcome: StopReason; durationMs: number }
  /** The last run ended without stopping properly. `downMs` is from its last sign of life to this start. */
  'terminal.interrupted': { downMs: number }
  /** Repeated every hour while it lasts. For `page`, it also marks the beginning. */
  'terminal.out-of-service': { reason: OutOfServiceReason }
  /** `keys` are the config's keys or files at fault. */
  'terminal.config-invalid': { keys: string[] }
  /** The error's class and place in the code only: its message may quote what someone typed. */
  'terminal.bug': { error: string; at: string }
  'store.unreadable': { store: string }
  'store.damaged': { store: string }
  /** `cause` is the system's code, such as `EACCES`. */
  'metrics.unwritable': { cause: string }
  'sandbox.stopped': { exitCode: number }

  'page.fault': { outcome: PageFault; retryInMs: number }
  /** The page is on show again after a fault. */
  'page.back': Nothing
  'citizen-display.ready': Nothing
  /** Its monitor has gone, or its page has failed. */
  'citizen-display.lost': Nothing
  'citizen-display.fault': { outcome: PageFault; retryInMs: number }
  /** A call did not reach the backend. It is logged again only when the cause changes, or after an answer. */
  'backend.fault': { cause: LineFault }
  'backend.lost': Nothing
  'backend.back': { durationMs: number }

  'staff.unlock': { outcome: PinOutcome['kind'] }
  'staff.closed': Nothing
  'staff.reopened': Nothing

  'visit.begun': Nothing
  'visit.restored': Nothing
  'visit.ended': { outcome: VisitEndReason; durationMs: number }

  /** Every action, and every other call that failed. */
  'bridge.call': { method: MethodName; outcome: Outcome; durationMs: number }
  'bridge.foreign-sender': Nothing

  /** `form` is its number in the catalogue. */
  'filing.opened': { form: FormId }
  'filing.ended': { form: FormId; outcome: FilingOutcome }

  'payment.started': { way: Payment['way'] }
  'payment.ended': PaymentResult
  /** The booking has come, or the bank's page has gone back on its word. */
  'payment.corrected': PaymentResult
  /** The backend's link is outside `payments.gatewayOrigins`. */
  'payment.link-refused': { origin: string }
  /** The gateway's page reached for an address that is not https. */
  'payment.address-refused': { origin: string }
  /** The reference printed on the proof of a payment made here. It is random, and says nothing about the payer. */
  'payment.proof-made': { reference: string }
  'payment.journal-unwritable': Nothing

  'token.refresh': { outcome: Outcome | 'refused' }
  'token.wrong-issuer': Nothing
  'vault.memory-only': Nothing
  'vault.unreadable': Nothing
  'vault.write-failed': Nothing
}
