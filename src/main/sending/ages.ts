// How long the journal remembers.
import type { Entry } from './journal-file'

const DAY_MS = 24 * 60 * 60 * 1000

/** How long the backend usually takes, at most, to book a payment. */
export const BOOKING_TIME_MS = 3 * DAY_MS

/** Over holidays a booking takes longer than usual, and the bill stays listed meanwhile. */
const KEPT_MS: Record<Entry['kind'], number> = { payment: 30 * DAY_MS, filing: 3 * DAY_MS, change: 3 * DAY_MS }

export interface Now {
  /** The local time, until the backend has answered. */
  backendMs: number
  hasBackendTime: boolean
  localMs: number
}

/**
 * When an entry was made; undefined once it has lapsed. Either clock can be days off, then or now, so it lapses only
 * when both say so.
 */
export function timeOf({ atMs, backendAheadMs }: Entry, kind: Entry['kind'], now: Now): number | undefined {
  if (Math.abs(now.backendMs - atMs) < KEPT_MS[kind]) return atMs
  const localMs = atMs - backendAheadMs
  return Math.abs(now.localMs - localMs) < KEPT_MS[kind] ? localMs : undefined
}

/** Entries that were lost at `atMs` matter for as long as the backend may not show what they were. */
export const isRecentLoss = (atMs: number | undefined, nowMs: number) =>
  atMs !== undefined && Math.abs(nowMs - atMs) < BOOKING_TIME_MS
