import type { BackendClient } from '../backend/client'
import type { AuditLog } from '../base/audit-log'
import type { Clock } from '../base/clock'
import type { Visits } from '../visit/visits'
import type { Availability } from './availability'

/** Late enough to stay out of the way of the first paint. */
const FIRST_PROBE_MS = 3000
const PROBE_INTERVAL_MS = 10_000
const RETRY_INTERVAL_MS = 2000
const LOST_PROBES_FOR_OUTAGE = 3

interface WatchParts {
  client: BackendClient
  visits: Visits
  availability: Availability
  audit: AuditLog
  clock: Clock
}

/** An outage begins only at rest, so that nobody loses a form to it. It ends as soon as the backend answers again. */
export function watchBackend({ client, visits, availability, audit, clock }: WatchParts) {
  let lostProbes = 0
  let outageBeganAtMs = 0

  async function probe() {
    const answered = await client.isReachable()
    lostProbes = answered ? 0 : lostProbes + 1
    if (answered && !availability.isReachable) {
      availability.setReachable(true)
      audit.record('backend.back', { durationMs: Math.round(clock.monotonicMs() - outageBeganAtMs) })
    } else if (lostProbes >= LOST_PROBES_FOR_OUTAGE && availability.isReachable && visits.current.isAtRest) {
      availability.setReachable(false)
      outageBeganAtMs = clock.monotonicMs()
      audit.record('backend.lost', {})
    }
  }

  function probeAfter(delayMs: number) {
    setTimeout(() => {
      const isDue = visits.current.isAtRest || !availability.isReachable
      if (!isDue) return probeAfter(RETRY_INTERVAL_MS)
      void probe().finally(() => probeAfter(lostProbes > 0 ? RETRY_INTERVAL_MS : PROBE_INTERVAL_MS))
    }, delayMs)
  }
  probeAfter(FIRST_PROBE_MS)
}
