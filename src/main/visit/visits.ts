import { EventEmitter } from 'node:events'
import type { VisitEndReason } from '../../shared/contract/visit'
import type { Outcome } from '../../shared/payments/payment'
import type { IdleLimits } from './idle-clock'
import type { SessionParts } from './session'
import { Visit } from './visit'

interface VisitsEvents {
  begun: []
  idleWarning: [secondsLeft: number]
  extended: []
  /** The page must now be hidden and replaced; `openNext` follows when it has been. */
  ended: [reason: VisitEndReason]
  /** The next visit is there, at rest. */
  opened: []
}

/** Holds the current visit and starts the next. Every way of ending a visit goes through `end`. */
export class Visits extends EventEmitter<VisitsEvents> {
  current: Visit
  lastEnd: VisitEndReason | null = null
  /** Kept only when the sign-in expired, because the payer may then be standing there without having seen it. */
  lastPaymentOutcome: Outcome['kind'] | null = null
  private begunAtMs?: number

  constructor(
    private readonly parts: SessionParts,
    private readonly limits: IdleLimits,
  ) {
    super()
    this.current = this.createVisit()
  }

  /** At start: restores a remembered visit if `allowed` and it has not idled out, and forgets it otherwise. */
  async restore(allowed: boolean) {
    const { vault, clock, audit } = this.parts
    const visit = this.current
    const limitMs = (this.limits.warnAfterSeconds + this.limits.graceSeconds) * 1000
    const saved = allowed ? await vault.open(clock.epochMs() - limitMs, clock.epochMs()) : undefined
    if (!saved || !(await visit.session.restore(saved))) return vault.clear()
    audit.record('visit.restored', {})
    visit.touch()
  }

  extend() {
    this.current.idle.extend()
    this.emit('extended')
  }

  /** The person, or the clerk, ends the visit on purpose. */
  leave() {
    this.end(this.current.session.citizen ? 'logout' : 'cleared')
  }

  /** Reads are aborted. A write already sent runs on to its time-out, and its answer goes nowhere. */
  end(reason: VisitEndReason) {
    if (this.current.hasEnded) return
    const { vault, clock, audit } = this.parts
    const durationMs = this.begunAtMs === undefined ? 0 : Math.round(clock.monotonicMs() - this.begunAtMs)
    this.lastEnd = this.current.isAtRest ? null : reason
    this.lastPaymentOutcome = reason === 'expired' ? (this.current.paymentOutcome ?? null) : null
    this.current.close(reason)
    void vault.clear()
    this.emit('ended', reason)
    audit.record('visit.ended', { outcome: reason, durationMs })
  }

  /** Called once the old document is gone, so that nothing it still sends can reach the new visit. */
  openNext() {
    if (!this.current.hasEnded) return
    this.current = this.createVisit()
    this.emit('opened')
  }

  private createVisit(): Visit {
    this.begunAtMs = undefined
    const visit: Visit = new Visit(this.parts, this.limits, {
      begun: () => {
        this.begunAtMs = this.parts.clock.monotonicMs()
        this.parts.audit.record('visit.begun', {})
        this.emit('begun')
      },
      idleWarning: (secondsLeft) => this.emit('idleWarning', secondsLeft),
      mustEnd: (reason) => {
        if (visit === this.current) this.end(reason)
      },
    })
    return visit
  }
}
