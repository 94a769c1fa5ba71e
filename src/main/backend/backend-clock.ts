import type { Clock } from '../base/clock'

/** The backend's time, learnt from its Date header. A terminal's own clock may be hours off. */
export class BackendClock {
  private reading?: { backendMs: number; atMonotonicMs: number }

  constructor(private readonly local: Clock) {}

  observe(dateHeader: string | undefined) {
    const backendMs = Date.parse(dateHeader ?? '')
    if (!Number.isNaN(backendMs)) this.reading = { backendMs, atMonotonicMs: this.local.monotonicMs() }
  }

  /** The local time until the backend has answered once. */
  nowMs() {
    if (!this.reading) return this.local.epochMs()
    return this.reading.backendMs + (this.local.monotonicMs() - this.reading.atMonotonicMs)
  }

  /** How far the backend is ahead of this machine; undefined until it has answered. */
  offsetMs() {
    return this.reading && this.nowMs() - this.local.epochMs()
  }
}
