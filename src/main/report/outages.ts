import { OUT_OF_SERVICE_REASONS, type OutOfServiceReason } from '../base/audit-events'
import type { LogLine } from './log-lines'
import { isWithin, type Period } from './period'

export const OUTAGE_CAUSES = ['unreachable', 'interrupted', 'page', 'config', 'closed', 'stopped'] as const
export type OutageCause = (typeof OUTAGE_CAUSES)[number]

/** A clock that is put right by less than this contradicts nothing. */
const CLOCK_SLACK_MS = 5 * 60_000

interface Interval {
  cause: OutageCause
  fromMs: number
  untilMs: number
}

/**
 * One terminal's time out of service. Only time between two of its lines is counted, and each moment once. An interval
 * is dropped if a later line is dated inside it: one of its ends was written by a wrong clock.
 */
export class Outages {
  droppedIntervals = 0
  /** The times of the starts that followed no stop. */
  private readonly suddenStartsMs: number[] = []
  private isRunning = true
  private readonly reasons = new Set<OutOfServiceReason>()
  private intervals: Interval[] = []
  private countedUntilMs?: number
  /** The times that the clock was set back from. */
  private readonly setBackFromMs: number[] = []
  /** The silence before the latest such start. The log says a moment later how much of it the app was down. */
  private silence?: { fromMs: number; untilMs: number; reason: OutOfServiceReason | undefined }

  constructor(private readonly period: Period) {}

  /** As of the last line read. Of several reasons, the one that is listed first counts. */
  get reason() {
    return OUT_OF_SERVICE_REASONS.find((reason) => this.reasons.has(reason))
  }

  get interruptions() {
    return this.suddenStartsMs.filter((atMs) => isWithin(this.period, atMs)).length
  }

  durationMs(cause: OutageCause) {
    return this.intervals.reduce((sum, one) => sum + (one.cause === cause ? this.msWithinPeriod(one) : 0), 0)
  }

  take({ atMs, event, fields }: LogLine) {
    const { reason, countedUntilMs } = this
    const fromMs = this.moveTo(atMs)
    this.count(reason, fromMs, atMs)

    switch (event) {
      case 'terminal.started':
        if (countedUntilMs !== undefined && reason !== 'stopped') this.suddenStartsMs.push(atMs)
        this.isRunning = true
        this.silence = reason === 'stopped' ? undefined : { fromMs, untilMs: atMs, reason }
        // Of the reasons, only the staff's closing outlasts a start.
        for (const ended of ['stopped', 'config', 'page', 'unreachable'] as const) this.reasons.delete(ended)
        return
      case 'terminal.interrupted':
        return this.countInterruption(fields.downMs)
      case 'terminal.out-of-service':
        return OUT_OF_SERVICE_REASONS.filter((one) => one === fields.reason).forEach((one) => this.reasons.add(one))
      case 'terminal.stopped':
        // A second stop in a row shows that two clerks ran the app at once, so the second start followed no crash.
        if (!this.isRunning) this.suddenStartsMs.pop()
        this.isRunning = false
        return void this.reasons.add('stopped')
      case 'terminal.config-invalid':
        return void this.reasons.add('config')
      case 'staff.closed':
        return void this.reasons.add('closed')
      case 'staff.reopened':
        return void this.reasons.delete('closed')
      case 'bridge.call':
        // A sign-in shows that the terminal is in service, whatever another clerk's log has said of it.
        if (fields.method === 'session.signIn' && fields.outcome === 'ok') this.reasons.clear()
        return
      case 'page.back':
        return void this.reasons.delete('page')
      case 'backend.lost':
        return void this.reasons.add('unreachable')
      case 'backend.back':
        return void this.reasons.delete('unreachable')
    }
  }

  private countInterruption(downMs: unknown) {
    const { silence } = this
    this.silence = undefined
    // A terminal that was out of service already has had that time counted.
    if (!silence || silence.reason || typeof downMs !== 'number') return
    this.count('interrupted', Math.max(silence.fromMs, silence.untilMs - downMs), silence.untilMs)
  }

  /** Gives the start of the interval that a line at `atMs` ends. */
  private moveTo(atMs: number) {
    const lastMs = this.countedUntilMs ?? atMs
    if (atMs >= lastMs - CLOCK_SLACK_MS) {
      this.countedUntilMs = Math.max(lastMs, atMs)
      // A clock that comes back from the past goes on from where it fell.
      return this.setBackFromMs.reduce((fromMs, fellMs) => (fellMs <= atMs ? Math.max(fromMs, fellMs) : fromMs), lastMs)
    }
    this.setBackFromMs.push(lastMs)
    this.dropOverlapping(atMs, atMs + 1)
    return (this.countedUntilMs = atMs)
  }

  private count(cause: OutageCause | undefined, fromMs: number, untilMs: number) {
    if (!cause || this.msWithinPeriod({ fromMs, untilMs }) <= 0) return
    if (this.setBackFromMs.some((fellMs) => fellMs > fromMs)) this.dropOverlapping(fromMs, untilMs)
    this.intervals.push({ cause, fromMs, untilMs })
  }

  private dropOverlapping(fromMs: number, untilMs: number) {
    const kept = this.intervals.filter((one) => one.untilMs <= fromMs || one.fromMs >= untilMs)
    this.droppedIntervals += this.intervals.length - kept.length
    this.intervals = kept
  }

  private msWithinPeriod({ fromMs, untilMs }: Omit<Interval, 'cause'>) {
    return Math.min(untilMs, this.period.untilMs) - Math.max(fromMs, this.period.fromMs)
  }
}
