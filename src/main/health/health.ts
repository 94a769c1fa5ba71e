import { OUT_OF_SERVICE_REASONS, type OutOfServiceReason } from '../base/audit-events'
import type { AuditLog, AuditSource } from '../base/audit-log'
import { errorCode } from '../base/failures'
import { slowFolderQueue } from '../base/slow-folders'
import { oneAtATime } from '../base/waiting'
import type { LoadedConfig } from '../config/load'
import type { CheckedParts } from '../staff/self-checks'
import type { Visits } from '../visit/visits'
import type { Availability } from '../lifecycle/availability'
import { ChecksAtRest } from './checks-at-rest'
import { Counters } from './counters'
import { healthFileOf, HEARTBEAT_MS, readHealthFile, writeHealthFile, writeHealthFileNow } from './health-file'
import { findSample, formatMetrics, sample, type Sample } from './metrics'

/** The first tick is late enough to stay out of the way of the first paint. */
const TICK_MS = 3000
const OUTAGE_REMINDER_MS = 3_600_000

export interface HealthParts extends CheckedParts {
  loaded: LoadedConfig
  visits: Visits
  availability: Availability
  page: { on(event: 'revealed', listener: () => void): unknown }
}

/** Keeps the file that Prometheus's exporters and `--status` read. */
export class Health {
  private readonly path: string
  private readonly startedAtMs: number
  private readonly counters: Counters
  private readonly checks: ChecksAtRest
  private readonly inTurn = oneAtATime()
  private readonly onDisk = slowFolderQueue()
  private lastRunRead?: Promise<void>
  private writtenAtMs = -Infinity
  private remindedAtMs: number
  private pageState: 'starting' | 'shown' | 'failed' = 'starting'
  private isStopping = false
  private isUnwritable = false

  constructor(
    private readonly parts: HealthParts,
    private readonly audit: AuditLog & AuditSource,
    private readonly appVersion: string,
  ) {
    const write = () => void this.write()
    this.path = healthFileOf(parts.loaded, parts.profileFolder)
    this.startedAtMs = parts.clock.epochMs()
    this.remindedAtMs = parts.clock.monotonicMs()
    this.counters = new Counters(audit, write)
    this.checks = new ChecksAtRest({ ...parts, audit }, write)
    parts.availability.on('changed', write)
    parts.page.on('revealed', () => this.setPageState('shown'))
    audit.on('page.fault', () => this.setPageState('failed'))
    audit.on('terminal.stopped', ({ outcome }) => {
      this.isStopping = true
      if (outcome === 'session-end') this.writeNow()
      write()
    })
  }

  start() {
    setInterval(() => void this.tick(), TICK_MS).unref()
  }

  /** Does whatever is due. */
  async tick() {
    const { clock, loaded } = this.parts
    const { reason } = this
    // A closed terminal logs nothing else, and a report counts only the time that the log covers.
    if (reason && clock.monotonicMs() - this.remindedAtMs >= OUTAGE_REMINDER_MS) {
      this.remindedAtMs = clock.monotonicMs()
      this.audit.record('terminal.out-of-service', { reason })
    }
    await Promise.all([
      clock.monotonicMs() - this.writtenAtMs >= HEARTBEAT_MS && this.write(),
      // A config that cannot be used names no backend and no devices.
      loaded.problems.length === 0 && this.checks.runDue(),
    ])
  }

  private setPageState(state: 'shown' | 'failed') {
    const before = this.pageState
    if (state === before) return
    this.pageState = state
    if (state === 'failed') this.audit.record('terminal.out-of-service', { reason: 'page' })
    if (before === 'failed') this.audit.record('page.back', {})
    void this.write()
  }

  private get reason(): OutOfServiceReason | undefined {
    const { loaded, availability } = this.parts
    if (this.isStopping) return 'stopped'
    if (loaded.problems.length > 0) return 'config'
    if (this.pageState !== 'shown') return 'page'
    return availability.state === 'open' ? undefined : availability.state
  }

  private get samples(): Sample[] {
    const { config, clock } = this.parts
    return [
      sample('info', 1, { version: this.appVersion, mode: config.mode }),
      sample('written_time_seconds', clock.epochMs() / 1000),
      sample('start_time_seconds', this.startedAtMs / 1000),
      sample('process_id', process.pid),
      sample('in_service', !this.reason),
      ...OUT_OF_SERVICE_REASONS.map((reason) => sample('out_of_service', reason === this.reason, { reason })),
      ...this.checks.samples,
      ...this.counters.samples,
    ]
  }

  /** A run that stops properly says so in its last file. */
  private async readLastRun() {
    const earlier = await this.onDisk(() => readHealthFile(this.path)).catch(() => [])
    this.counters.carryOver(earlier)
    const aliveAt = findSample(earlier, 'written_time_seconds')
    if (aliveAt && findSample(earlier, 'out_of_service', { reason: 'stopped' })?.value === 0) {
      const downMs = Math.max(0, Math.round(this.startedAtMs - aliveAt.value * 1000))
      this.audit.record('terminal.interrupted', { downMs })
    }
  }

  private writeNow() {
    // Until this run has taken over the totals, the file is the last run's.
    if (this.writtenAtMs === -Infinity) return
    try {
      writeHealthFileNow(this.path, formatMetrics(this.parts.config.name, this.samples))
    } catch (error) {
      this.audit.record('metrics.unwritable', { cause: errorCode(error) ?? '' })
    }
  }

  private async write() {
    // The write that is waiting will take the newest state, so a disk that hangs builds no queue.
    if (this.inTurn.pendingCount > 0) return
    await this.inTurn(async () => {
      const { availability, config, clock } = this.parts
      await Promise.all([availability.loaded, (this.lastRunRead ??= this.readLastRun())])
      this.writtenAtMs = clock.monotonicMs()
      try {
        await this.onDisk(() => writeHealthFile(this.path, formatMetrics(config.name, this.samples)))
        this.isUnwritable = false
      } catch (error) {
        if (!this.isUnwritable) this.audit.record('metrics.unwritable', { cause: errorCode(error) ?? '' })
        this.isUnwritable = true
      }
    })
  }
}
