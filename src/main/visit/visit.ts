import type { VisitEndReason } from '../../shared/contract/visit'
import { Api } from '../backend/api'
import { IdleClock, type IdleLimits } from './idle-clock'
import { Session, type SessionParts } from './session'

export interface VisitListener {
  begun(): void
  idleWarning(secondsLeft: number): void
  mustEnd(reason: VisitEndReason): void
}

/** One person's use of the terminal. Everything personal in main hangs off this object and goes with it. */
export class Visit {
  private readonly ending = new AbortController()
  /** Aborted when the visit ends. */
  readonly signal = this.ending.signal
  readonly createdAtMs: number
  readonly session: Session
  readonly api: Api
  readonly idle: IdleClock

  constructor(
    parts: SessionParts,
    limits: IdleLimits,
    private readonly listener: VisitListener,
  ) {
    this.createdAtMs = parts.clock.epochMs()
    this.session = new Session(parts, this.signal, () => listener.mustEnd('expired'))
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

  touch() {
    if (this.hasEnded) return
    if (this.isAtRest) this.listener.begun()
    this.idle.touch()
    this.session.noteActivity()
  }

  /** Runs `cleanUp` when the visit ends, or now if it has. */
  onEnd(cleanUp: () => void) {
    if (this.hasEnded) cleanUp()
    else this.signal.addEventListener('abort', cleanUp, { once: true })
  }

  close() {
    this.idle.stop()
    this.ending.abort()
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
