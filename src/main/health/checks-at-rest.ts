import type { SelfCheck, SelfCheckName } from '../../shared/contract/staff'
import { SELF_CHECKS, type CheckedParts } from '../staff/self-checks'
import { judgeOutages, type OutageParts } from './backend-outage'
import { sample, type Sample } from './metrics'

/** Until the next check, after a good one and after any other. Most wake a device or write to the shared folder. */
const USUAL_PAUSES_MS = { good: 300_000, other: 60_000 }
const PAUSES_MS: Partial<Record<SelfCheckName, typeof USUAL_PAUSES_MS>> = {
  backend: { good: 8000, other: 0 },
  printer: { good: 15_000, other: 15_000 },
}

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
  private readonly noteBackend: (answered: boolean) => void

  constructor(
    private readonly parts: CheckedParts & OutageParts,
    private readonly changed: () => void,
  ) {
    this.noteBackend = judgeOutages(parts)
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
    const { visits, availability, clock } = this.parts
    // Someone who touches the out-of-service screen begins a visit, and must not keep the outage from ending.
    const mayRun = (name: SelfCheckName) => visits.current.isAtRest || (name === 'backend' && !availability.isReachable)
    const isDue = (name: SelfCheckName) => mayRun(name) && (this.dueAtMs.get(name) ?? 0) <= clock.monotonicMs()
    await Promise.all(UNATTENDED.filter((name) => isDue(name) && !this.running.has(name)).map((name) => this.run(name)))
  }

  private async run(name: SelfCheckName) {
    const { clock } = this.parts
    const run = new AbortController()
    this.running.set(name, run)
    try {
      const check = await SELF_CHECKS[name](this.parts, run.signal)
      if (name === 'backend') this.noteBackend(check.verdict === 'good')
      // A check that was stopped reports a missing device.
      else if (run.signal.aborted) return
      const before = this.latest.get(name)?.check
      this.latest.set(name, { check, atMs: clock.epochMs() })
      const pausesMs = PAUSES_MS[name] ?? USUAL_PAUSES_MS
      this.dueAtMs.set(name, clock.monotonicMs() + (check.verdict === 'good' ? pausesMs.good : pausesMs.other))
      if (check.finding !== before?.finding) this.changed()
    } finally {
      this.running.delete(name)
    }
  }
}
