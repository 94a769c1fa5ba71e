export interface Clock {
  /** Wall time; it can be wrong, and it can jump. */
  epochMs(): number
  monotonicMs(): number
}

export const systemClock: Clock = { epochMs: () => Date.now(), monotonicMs: () => performance.now() }
