import type { Clock } from '../base/clock'
import type { Visits } from '../visit/visits'

const CHECK_INTERVAL_MS = 5000
/** Lets the last visit's print, or a filing still on its way, come to an end. */
const QUIET_MS = 120_000

/** The first time after `fromMs` that the machine's clock shows `time` (HH:MM). */
function nextOccurrenceMs(time: string, fromMs: number) {
  const [hours = 0, minutes = 0] = time.split(':').map(Number)
  const from = new Date(fromMs)
  const inDays = (days: number) =>
    new Date(from.getFullYear(), from.getMonth(), from.getDate() + days, hours, minutes).getTime()
  return inDays(0) > fromMs ? inDays(0) : inDays(1)
}

/** Restarts at `time`, or as soon after it as the terminal is at rest. */
export function restartNightly(time: string, parts: { visits: Visits; clock: Clock }, restart: () => void) {
  const { visits, clock } = parts
  const dueAtMs = nextOccurrenceMs(time, clock.epochMs())
  let lastEndAtMs = -Infinity
  visits.on('ended', () => (lastEndAtMs = clock.monotonicMs()))

  const timer = setInterval(() => {
    const isQuiet = visits.current.isAtRest && clock.monotonicMs() - lastEndAtMs >= QUIET_MS
    if (clock.epochMs() < dueAtMs || !isQuiet) return
    clearInterval(timer)
    restart()
  }, CHECK_INTERVAL_MS)
}
