import { readFileSync } from 'node:fs'
import type { Clock } from '../base/clock'
import type { Environment } from '../base/run-program'
import type { Visits } from '../visit/visits'

const CHECK_INTERVAL_MS = 5000
/** Lets the last visit's print, or a filing still on its way, come to an end. */
const QUIET_MS = 120_000

interface Parts {
  visits: Visits
  clock: Clock
}

/** The first time after `fromMs` that the machine's clock shows `time` (HH:MM). */
function nextOccurrenceMs(time: string, fromMs: number) {
  const from = Temporal.Instant.fromEpochMilliseconds(fromMs).toZonedDateTimeISO(Temporal.Now.timeZoneId())
  const inDays = (days: number) => from.add({ days }).withPlainTime(time).epochMilliseconds
  return inDays(0) > fromMs ? inDays(0) : inDays(1)
}

function restartAtRest(isDue: () => boolean, { visits, clock }: Parts, restart: () => void) {
  let lastEndAtMs = -Infinity
  visits.on('ended', () => {
    // A page that keeps failing ends visits that nobody began. That must not put off the upgrade that mends it.
    if (visits.lastEnd !== null) lastEndAtMs = clock.monotonicMs()
  })

  const timer = setInterval(() => {
    const isQuiet = visits.current.isAtRest && clock.monotonicMs() - lastEndAtMs >= QUIET_MS
    if (!isQuiet || !isDue()) return
    clearInterval(timer)
    restart()
  }, CHECK_INTERVAL_MS)
}

/** Restarts at `time`, or as soon after it as the terminal is at rest. */
export function restartNightly(time: string, parts: Parts, restart: () => void) {
  const dueAtMs = nextOccurrenceMs(time, parts.clock.epochMs())
  restartAtRest(() => parts.clock.epochMs() >= dueAtMs, parts, restart)
}

/**
 * Restarts at rest after an upgrade, or `dgitl-kiosk-setup restart`. Both write something new into a file in memory.
 * The package's launcher says which file, and what it held when the app was started.
 */
export function restartWhenAsked(env: Environment, parts: Parts, restart: () => void) {
  const { DGITL_RESTART_FILE: path, DGITL_RESTART_SEEN: seen = '' } = env
  if (!path) return
  const isAsked = () => {
    try {
      return readFileSync(path, 'utf8').trim() !== seen
    } catch {
      return false
    }
  }
  restartAtRest(isAsked, parts, restart)
}
