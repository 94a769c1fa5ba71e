// Lets a test skip the minutes before the idle warning. With a short limit instead, a slow step would set it off early.

/** Shorter timers, such as a call's time-out, keep to real time. */
const LONG_TIMER_MS = 30_000

function installInMain(_electron, longTimerMs) {
  const real = { setTimeout, clearTimeout, now: performance.now.bind(performance) }
  const pending = new Map()
  let skippedMs = 0

  performance.now = () => real.now() + skippedMs
  globalThis.clearTimeout = (timer) => {
    pending.delete(timer)
    real.clearTimeout(timer)
  }
  globalThis.setTimeout = (callback, delayMs, ...args) => {
    if (!(delayMs >= longTimerMs)) return real.setTimeout(callback, delayMs, ...args)
    function fire() {
      clearTimeout(timer)
      callback(...args)
    }
    const timer = real.setTimeout(fire, delayMs)
    pending.set(timer, { fire, dueAtMs: performance.now() + delayMs })
    return timer
  }

  return async (ms) => {
    // Playwright interrupts whatever main is running, which may be between clearing a timer and setting the next one.
    await new Promise((resolve) => setImmediate(resolve))
    skippedMs += ms
    for (const { fire, dueAtMs } of pending.values()) if (dueAtMs <= performance.now()) fire()
  }
}

/**
 * Call it before the visit begins. It gives `skip(seconds)`, which moves main's monotonic clock on and runs the long
 * timers that are then due. What those timers start is counted from the new time.
 */
export async function controlTime({ app }) {
  const skipper = await app.evaluateHandle(installInMain, LONG_TIMER_MS)
  return (seconds) => skipper.evaluate((skip, ms) => skip(ms), seconds * 1000)
}

/** A kiosk's default limits. */
export const IDLE = { warnAfterSeconds: 120, graceSeconds: 45 }
