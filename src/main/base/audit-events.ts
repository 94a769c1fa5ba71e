import type { MethodName } from '../../shared/contract'
import type { PinOutcome } from '../../shared/contract/staff'
import type { VisitEndReason } from '../../shared/contract/visit'
import type { LineFault } from '../../shared/line-fault'
import type { Outcome as PaymentOutcome, Payment } from '../../shared/payments/payment'
import type { FailureKind } from '../../shared/result'

type Nothing = Record<string, never>
type Outcome = 'ok' | FailureKind
export type PageFault = 'crash' | 'hang' | 'load-failed' | 'never-ready'
export type StopReason = 'quit' | 'staff-exit' | 'staff-restart' | 'nightly-restart' | 'asked-restart' | 'load-failed'

/**
 * Everything that the audit log can say. Fields are closed sets and numbers wherever possible,
 * so that no CNP, name, email, phone, token or file name has a way in.
 */
export interface AuditEvents {
  'terminal.started': { appVersion: string; electron: string; mode: 'kiosk' | 'counter' }
  'terminal.stopped': { outcome: StopReason; durationMs: number }
  /** `keys` are the config's keys or files at fault. */
  'terminal.config-invalid': { keys: string[] }
  /** The error's class and place in the code only: its message may quote what someone typed. */
  'terminal.bug': { error: string; at: string }
  'store.unreadable': { store: string }
  'store.damaged': { store: string }
  'sandbox.stopped': { exitCode: number }

  'page.fault': { outcome: PageFault; retryInMs: number }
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

  'payment.started': { way: Payment['way'] }
  'payment.ended': { way: Payment['way']; outcome: PaymentOutcome['kind'] }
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
