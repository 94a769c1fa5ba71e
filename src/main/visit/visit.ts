import type { VisitEndReason } from '../../shared/contract/visit'
import type { Outcome } from '../../shared/payments/payment'
import { Api } from '../backend/api'
import { IdleClock, type IdleLimits } from './idle-clock'
import { Session, type SessionParts } from './session'

export interface VisitListener {
  begun(): void
  idleWarning(secondsLeft: number): void
  mustEnd(reason: VisitEndReason): void
}

/** One person's use of the terminal. Everything personal in main belongs to this object, and is freed with it. */
export class Visit {
  private readonly ending = new AbortController()
  /** Aborted when the visit ends. */
  readonly signal = this.ending.signal
  readonly createdAtMs: number
  readonly session: Session
  readonly api: Api
  readonly idle: IdleClock
  /** How the visit's latest payment ended; `unknown` while it is under way, and nothing once another is reviewed. */
  paymentOutcome?: Outcome['kind']
  endReason?: VisitEndReason
  private locked = false
  private expiryDelays = 0
  private hasExpired = false

  constructor(
    parts: SessionParts,
    limits: IdleLimits,
    private readonly listener: VisitListener,
  ) {
    this.createdAtMs = parts.clock.epochMs()
    this.session = new Session(parts, this.signal, () => {
      this.hasExpired = true
      this.endIfExpired()
    })
    this.api = new Api(parts.client, this.session, this.signal)
    this.idle = new IdleClock(limits, parts.clock, {
      warn: (secondsLeft) => listener.idleWarning(secondsLeft),
      expire: () => listener.mustEnd('idle'),
    })
  }

  get hasEnded() {
    return this.signal.aborted
  }

  /** Nobody has touched the terminal since the last visit. */
  get isAtRest() {
    return this.idle.isAtRest
  }

  /** The account is closed to the page until its password is given again. */
  get isLocked() {
    return this.locked
  }

  /** A restart would lose the lock, so a remembered sign-in is removed from the disk for as long as the lock lasts. */
  async setLocked(locked: boolean) {
    this.locked = locked
    await this.session.setRestorable(!locked)
  }

  touch() {
    if (this.hasEnded) return
    if (this.isAtRest) this.listener.begun()
    this.idle.touch()
    this.session.noteActivity()
  }

  /** If the sign-in is lost during `work`, the visit ends only after it. A payment must not be cut off at the bank. */
  async delayExpiry<Value>(work: () => Promise<Value>): Promise<Value> {
    this.expiryDelays++
    try {
      return await work()
    } finally {
      this.expiryDelays--
      this.endIfExpired()
    }
  }

  /** Runs `cleanUp` when the visit ends, or now if it has. */
  onEnd(cleanUp: () => void) {
    if (this.hasEnded) cleanUp()
    else this.signal.addEventListener('abort', cleanUp, { once: true })
  }

  close(reason?: VisitEndReason) {
    this.endReason = reason
    this.idle.stop()
    this.ending.abort()
  }

  private endIfExpired() {
    if (this.hasExpired && this.expiryDelays === 0) this.listener.mustEnd('expired')
  }
}

/** State that belongs to a visit: made on first use, out of reach of every other visit, and collected with it. */
export function perVisit<State>(create: (visit: Visit) => State): (visit: Visit) => State {
  const states = new WeakMap<Visit, State>()
  return (visit) => {
    const state = states.get(visit) ?? create(visit)
    states.set(visit, state)
    return state
  }
}
