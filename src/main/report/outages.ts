import { OUT_OF_SERVICE_REASONS, type OutOfServiceReason } from '../base/audit-events'
import type { LogLine } from './log-lines'
import { isWithin, type Period } from './period'

export const OUTAGE_CAUSES = ['unreachable', 'interrupted', 'page', 'config', 'closed', 'stopped'] as const
export type OutageCause = (typeof OUTAGE_CAUSES)[number]

/** One terminal's time out of service. Only time between two of its lines is counted, and each moment once. */
export class Outages {
  readonly durationMs = new Map<OutageCause, number>()
  /** Starts that followed no stop. */
  interruptions = 0
  private readonly reasons = new Set<OutOfServiceReason>()
  private countedUntilMs?: number
  /** The silence before the latest such start. The log says a moment later how much of it the app was down. */
  private silence?: { fromMs: number; untilMs: number; reason: OutOfServiceReason | undefined }

  constructor(private readonly period: Period) {}

  /** As of the last line read. Of several reasons, the one that is listed first counts. */
  get reason() {
    return OUT_OF_SERVICE_REASONS.find((reason) => this.reasons.has(reason))
  }

  take({ atMs, event, fields }: LogLine) {
    const { reason, countedUntilMs } = this
    const fromMs = countedUntilMs ?? atMs
    this.count(reason, fromMs, atMs)
    // A clock that was set back must not count the same hours again.
    this.countedUntilMs = Math.max(fromMs, atMs)

    switch (event) {
      case 'terminal.started':
        if (countedUntilMs !== undefined && reason !== 'stopped' && isWithin(this.period, atMs)) this.interruptions++
        this.silence = reason === 'stopped' ? undefined : { fromMs, untilMs: atMs, reason }
        // Of the reasons, only the staff's closing outlasts a start.
        for (const ended of ['stopped', 'config', 'page', 'unreachable'] as const) this.reasons.delete(ended)
        return
      case 'terminal.interrupted':
        return this.countInterruption(fields.downMs)
      case 'terminal.out-of-service':
        return OUT_OF_SERVICE_REASONS.filter((one) => one === fields.reason).forEach((one) => this.reasons.add(one))
      case 'terminal.stopped':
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

  private count(cause: OutageCause | undefined, fromMs: number, untilMs: number) {
    const withinMs = Math.min(untilMs, this.period.untilMs) - Math.max(fromMs, this.period.fromMs)
    if (cause && withinMs > 0) this.durationMs.set(cause, (this.durationMs.get(cause) ?? 0) + withinMs)
  }
}
