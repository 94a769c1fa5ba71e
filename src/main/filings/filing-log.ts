import type { FormId } from '../../shared/forms/catalogue'
import type { Result } from '../../shared/result'
import type { FilingOutcome } from '../base/audit-events'
import type { AuditLog } from '../base/audit-log'

function outcomeOf(result: Result<unknown>): FilingOutcome {
  if (result.ok) return 'filed'
  // One that was held back was never sent: the unknown outcome is that of an earlier one, which has been logged.
  return result.failure.kind === 'unconfirmed' && !result.failure.heldBack ? 'unknown' : 'not-filed'
}

export const logFiling = (audit: AuditLog, form: FormId, result: Result<unknown>) =>
  audit.record('filing.ended', { form, outcome: outcomeOf(result) })
