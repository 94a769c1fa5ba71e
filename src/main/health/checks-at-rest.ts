import type { SelfCheck, SelfCheckName } from '../../shared/contract/staff'
import { SELF_CHECKS, type CheckedParts } from '../staff/self-checks'
import type { Visits } from '../visit/visits'
import { sample, type Sample } from './metrics'

/** Checks that cost little. The rest run less often, because they wake the scanner or write to the shared folder. */
const FREQUENT: SelfCheckName[] = ['backend', 'printer']
const FREQUENT_INTERVAL_MS = 15_000
const FAILING_INTERVAL_MS = 60_000
const USUAL_INTERVAL_MS = 300_000

/** Asking a locked keyring opens its password prompt, which must not happen with nobody there. */
const UNATTENDED = Object.keys(SELF_CHECKS).filter((name): name is SelfCheckName => name !== 'keyring')

/** The measurement that a finding carries. */
function measurementsOf({ finding, amount = 0 }: SelfCheck): Sample[] {
  switch (finding) {
    case 'backendAnswers':
      return [sample('backend_up', true), sample('backend_latency_seconds', amount / 1000)]
    case 'backendSilent':
      return [sample('backend_up', false)]
    case 'clockRight':
    case 'clockAhead':
    case 'clockBehind':
      return [sample('clock_offset_seconds', amount)]
    case 'diskFree':
    case 'diskLow':
      return [sample('disk_free_bytes', amount * 1024 * 1024)]
    default:
      return []
  }
}

/** The staff panel's self-checks, run between visits. A visit that begins stops them, so that it has the devices. */
export class ChecksAtRest {
  private readonly latest = new Map<SelfCheckName, { check: SelfCheck; atMs: number }>()
  private readonly dueAtMs = new Map<SelfCheckName, number>()
  private readonly running = new Map<SelfCheckName, AbortController>()

  constructor(
    private readonly parts: CheckedParts & { visits: Visits },
    private readonly changed: () => void,
  ) {
    parts.visits.on('begun', () => this.running.forEach((run) => run.abort()))
  }

  get samples(): Sample[] {
    return [...this.latest].flatMap(([name, { check, atMs }]) => {
      if (check.verdict === 'unused') return []
      return [
        sample('check_ok', check.verdict === 'good', { check: name, finding: check.cause ?? check.finding }),
        sample('check_time_seconds', Math.floor(atMs / 1000), { check: name }),
        ...measurementsOf(check),
      ]
    })
  }

  /** They run side by side, so that a scanner that hangs does not hide an empty printer. */
  async runDue() {
    const { visits, clock } = this.parts
    if (!visits.current.isAtRest) return
    const isDue = (name: SelfCheckName) => (this.dueAtMs.get(name) ?? 0) <= clock.monotonicMs()
    await Promise.all(UNATTENDED.filter((name) => isDue(name) && !this.running.has(name)).map((name) => this.run(name)))
  }

  private async run(name: SelfCheckName) {
    const { clock } = this.parts
    const run = new AbortController()
    this.running.set(name, run)
    try {
      const check = await SELF_CHECKS[name](this.parts, run.signal)
      // A check that was stopped reports a missing device.
      if (run.signal.aborted) return
      const before = this.latest.get(name)?.check
      this.latest.set(name, { check, atMs: clock.epochMs() })
      const otherIntervalMs = check.verdict === 'good' ? USUAL_INTERVAL_MS : FAILING_INTERVAL_MS
      this.dueAtMs.set(name, clock.monotonicMs() + (FREQUENT.includes(name) ? FREQUENT_INTERVAL_MS : otherIntervalMs))
      if (check.finding !== before?.finding) this.changed()
    } finally {
      this.running.delete(name)
    }
  }
}
