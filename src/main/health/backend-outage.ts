import type { AuditLog } from '../base/audit-log'
import type { Clock } from '../base/clock'
import type { Availability } from '../lifecycle/availability'
import type { Visits } from '../visit/visits'

const LOST_CHECKS_FOR_OUTAGE = 3

export interface OutageParts {
  visits: Visits
  availability: Availability
  audit: AuditLog
  clock: Clock
}

/**
 * Gives the function that hears how each check of the backend went. An outage begins only at rest, so that nobody loses
 * a form to it. It ends as soon as the backend answers again.
 */
export function judgeOutages({ visits, availability, audit, clock }: OutageParts) {
  let lostChecks = 0
  let beganAtMs = 0
  return (answered: boolean) => {
    lostChecks = answered ? 0 : lostChecks + 1
    if (answered && !availability.isReachable) {
      availability.setReachable(true)
      audit.record('backend.back', { durationMs: Math.round(clock.monotonicMs() - beganAtMs) })
    } else if (lostChecks >= LOST_CHECKS_FOR_OUTAGE && availability.isReachable && visits.current.isAtRest) {
      availability.setReachable(false)
      beganAtMs = clock.monotonicMs()
      audit.record('backend.lost', {})
    }
  }
}
