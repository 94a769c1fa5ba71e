import type { Clock } from '../base/clock'

export interface IdleLimits {
  warnAfterSeconds: number
  graceSeconds: number
}

export interface IdleListener {
  warn(secondsLeft: number): void
  expire(): void
}

/** Counts on monotonic time: setting the machine's clock neither ends nor prolongs a visit. */
export class IdleClock {
  private phase: 'at-rest' | 'running' | 'warning' | 'stopped' = 'at-rest'
  private timer?: NodeJS.Timeout
  private usualWarning?: NodeJS.Timeout
  private activeAtMs = 0
  private waits = 0
  private readonly allowances = new Set<{ seconds: number; outlasted(): void }>()
  private shortened?: { seconds: number; sinceMs: number }

  constructor(
    private readonly limits: IdleLimits,
    private readonly clock: Pick<Clock, 'monotonicMs'>,
    private readonly listener: IdleListener,
  ) {}

  get isAtRest() {
    return this.phase === 'at-rest'
  }

  /** Once the warning is up only `extend` counts; otherwise pressing "End now" would dismiss it first. */
  touch() {
    if (this.phase !== 'warning') this.restart()
  }

  /** Whoever asks for more time gets the whole limit, even where it had been shortened. */
  extend() {
    this.shortened = undefined
    this.restart()
  }

  /**
   * Allows a longer silence, such as the wait for a bank, until the returned function is called. Neither is activity.
   * `outlasted` is called at the moment when the warning would otherwise have come.
   */
  allowSilence(seconds: number, outlasted: () => void) {
    const allowance = { seconds, outlasted }
    this.allowances.add(allowance)
    this.scheduleWarning()
    return () => {
      if (this.allowances.delete(allowance)) this.scheduleWarning()
    }
  }

  /** Counts as activity for as long as it lasts, as listening does. It neither begins a visit nor answers the warning. */
  async waitFor<Value>(activity: Promise<Value>): Promise<Value> {
    this.waits++
    this.scheduleWarning()
    try {
      return await activity
    } finally {
      this.waits--
      if (this.phase === 'running') this.restart()
    }
  }

  /** From now on warns after `seconds` of silence, if that is sooner than it would have. `undefined` undoes it. */
  shorten(seconds: number | undefined) {
    this.shortened = seconds === undefined ? undefined : { seconds, sinceMs: this.clock.monotonicMs() }
    this.scheduleWarning()
  }

  stop() {
    this.clearTimers()
    this.phase = 'stopped'
  }

  private restart() {
    if (this.phase === 'stopped') return
    this.phase = 'running'
    this.activeAtMs = this.clock.monotonicMs()
    this.scheduleWarning()
  }

  private warningDueAtMs() {
    const { limits, allowances, activeAtMs, shortened } = this
    const quietSeconds = Math.max(limits.warnAfterSeconds, ...[...allowances].map(({ seconds }) => seconds))
    const shortenedToMs = shortened ? Math.max(activeAtMs, shortened.sinceMs) + shortened.seconds * 1000 : Infinity
    return Math.min(activeAtMs + quietSeconds * 1000, shortenedToMs)
  }

  private scheduleWarning() {
    if (this.phase !== 'running') return
    this.clearTimers()
    if (this.waits > 0) return
    const msUntil = (atMs: number) => Math.max(0, atMs - this.clock.monotonicMs())
    const [dueAtMs, usuallyAtMs] = [this.warningDueAtMs(), this.activeAtMs + this.limits.warnAfterSeconds * 1000]
    this.timer = setTimeout(() => this.warn(), msUntil(dueAtMs))
    if (dueAtMs <= usuallyAtMs) return
    this.usualWarning = setTimeout(() => this.allowances.forEach((one) => one.outlasted()), msUntil(usuallyAtMs))
  }

  private clearTimers() {
    clearTimeout(this.timer)
    clearTimeout(this.usualWarning)
  }

  private warn() {
    const { graceSeconds } = this.limits
    this.phase = 'warning'
    this.timer = setTimeout(() => this.listener.expire(), graceSeconds * 1000)
    this.listener.warn(graceSeconds)
  }
}
