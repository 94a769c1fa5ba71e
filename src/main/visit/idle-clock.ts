export interface IdleLimits {
  warnAfterSeconds: number
  graceSeconds: number
}

export interface IdleListener {
  warn(secondsLeft: number): void
  expire(): void
}

/** Counts on timers, which are monotonic: setting the machine's clock neither ends nor prolongs a visit. */
export class IdleClock {
  private phase: 'at-rest' | 'running' | 'warning' | 'stopped' = 'at-rest'
  private timer?: NodeJS.Timeout
  private readonly allowances = new Set<{ seconds: number }>()

  constructor(
    private readonly limits: IdleLimits,
    private readonly listener: IdleListener,
  ) {}

  get isAtRest() {
    return this.phase === 'at-rest'
  }

  /** Once the warning is up only `extend` counts; otherwise pressing "End now" would dismiss it first. */
  touch() {
    if (this.phase !== 'warning') this.extend()
  }

  extend() {
    if (this.phase === 'stopped') return
    const quietSeconds = Math.max(this.limits.warnAfterSeconds, ...[...this.allowances].map(({ seconds }) => seconds))
    this.enter('running', quietSeconds, () => {
      this.enter('warning', this.limits.graceSeconds, () => this.listener.expire())
      this.listener.warn(this.limits.graceSeconds)
    })
  }

  /** Allows a longer silence, such as the wait for a bank, until the returned function is called. */
  allowSilence(seconds: number) {
    const allowance = { seconds }
    this.allowances.add(allowance)
    this.touch()
    return () => {
      if (this.allowances.delete(allowance)) this.touch()
    }
  }

  stop() {
    clearTimeout(this.timer)
    this.phase = 'stopped'
  }

  private enter(phase: 'running' | 'warning', seconds: number, then: () => void) {
    clearTimeout(this.timer)
    this.phase = phase
    this.timer = setTimeout(then, seconds * 1000)
  }
}
