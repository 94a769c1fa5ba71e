import type { Call } from '../platform/bridge'

const REPORT_INTERVAL_MS = 250
const REPORT_DEADLINE_MS = 50

/** Tells main's idle clock that someone is here. A mouse that is merely nudged does not count. */
export function reportActivity(call: Call) {
  let reportedAtMs = -Infinity
  function report({ timeStamp }: Event) {
    if (timeStamp - reportedAtMs < REPORT_INTERVAL_MS) return
    reportedAtMs = timeStamp
    // After the frame that answers the press, which would otherwise share the processor with main.
    requestIdleCallback(() => void call('visit.touch', {}), { timeout: REPORT_DEADLINE_MS })
  }
  for (const type of ['pointerdown', 'keydown', 'input', 'wheel', 'drop']) {
    window.addEventListener(type, report, { capture: true, passive: true })
  }
}
