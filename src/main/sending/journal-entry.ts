// An entry of the journal as it is stored, on this terminal and in the office's shared folder.
import { createHmac } from 'node:crypto'
import { z } from 'zod'

export const JOURNAL_VERSION = 1
/** How long the backend may take to book a payment, and so how long an entry is kept. */
export const BOOKING_TIME_MS = 3 * 24 * 60 * 60 * 1000

export const storedEntry = z.object({
  id: z.string(),
  /** On the backend's clock. */
  atMs: z.number(),
  /** How far that clock was ahead of the terminal's own. */
  backendAheadMs: z.number().default(0),
  source: z.enum(['unknown', 'accepted']),
  /** Keyed hashes of what was sent. An entry without any withdraws another terminal's entry of the same id. */
  marks: z.array(z.string()),
})
export type StoredEntry = z.infer<typeof storedEntry>

export const markOf = (key: string, identity: string) => createHmac('sha256', key).update(identity).digest('base64')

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
export function timeOf({ atMs, backendAheadMs }: StoredEntry, now: Now): number | undefined {
  const readings = [
    { thenMs: atMs, ageMs: Math.abs(now.backendMs - atMs) },
    { thenMs: atMs - backendAheadMs, ageMs: Math.abs(now.localMs - (atMs - backendAheadMs)) },
  ]
  return readings.find(({ ageMs }) => ageMs < BOOKING_TIME_MS)?.thenMs
}
