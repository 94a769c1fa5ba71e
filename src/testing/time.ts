// Lets a test skip the minutes before the idle warning. With a short limit instead, a slow step would set it off early.
import type { ElectronApplication } from 'playwright/test'

/** A kiosk's default idle limits. */
export const IDLE = { warnAfterSeconds: 120, graceSeconds: 45 }

/** Shorter timers keep to real time, so that a skip does not make a call that is under way time out. */
const LONG_TIMER_MS = 30_000

/** Runs in main, so it is one function. */
function installInMain(_electron: unknown, longTimerMs: number) {
  const real = { setTimeout, clearTimeout, monotonicNow: performance.now.bind(performance), now: Date.now }
  const pending = new Map<unknown, { fire: () => void; dueAtMs: number }>()
  let skippedMs = 0

  // The idle clock's timers can be of any length, such as the short one after a finished job.
  const isSkippable = (delayMs: number) => delayMs >= longTimerMs || new Error().stack?.includes('IdleClock.')

  function clearSkippable(timer?: NodeJS.Timeout) {
    pending.delete(timer)
    real.clearTimeout(timer)
  }
  function setSkippable(callback: (...args: unknown[]) => void, delayMs = 0, ...args: unknown[]) {
    if (!isSkippable(delayMs)) return real.setTimeout(callback, delayMs, ...args)
    function fire() {
      clearSkippable(timer)
      callback(...args)
    }
    const timer = real.setTimeout(fire, delayMs)
    pending.set(timer, { fire, dueAtMs: performance.now() + delayMs })
    return timer
  }
  Object.assign(globalThis, { setTimeout: setSkippable, clearTimeout: clearSkippable })
  performance.now = () => real.monotonicNow() + skippedMs
  Date.now = () => real.now() + Math.round(skippedMs)

  return async (ms: number) => {
    // Playwright interrupts whatever main is running, which may be between clearing a timer and setting the next one.
    await new Promise((resolve) => setImmediate(resolve))
    const endMs = performance.now() + ms
    const finalSkippedMs = skippedMs + ms
    for (;;) {
      const [next] = [...pending.values()].sort((one, other) => one.dueAtMs - other.dueAtMs)
      if (!next || next.dueAtMs > endMs) break
      skippedMs += Math.max(0, next.dueAtMs - performance.now())
      next.fire()
    }
    skippedMs = finalSkippedMs
  }
}

/**
 * Must be called before a visit begins. The function that it gives moves main's clocks on, and runs the timers that
 * fall due on the way, each at its own time.
 */
export async function controlTime(app: ElectronApplication): Promise<(seconds: number) => Promise<void>> {
  const skipper = await app.evaluateHandle(installInMain, LONG_TIMER_MS)
  return async (seconds) => {
    if (!(Number.isFinite(seconds) && seconds >= 0))
      throw new Error(`skipTime takes seconds from 0 up, not ${seconds}.`)
    await skipper.evaluate((skip, ms) => skip(ms), seconds * 1000)
  }
}
