import { call } from '../app/bridge'

const REPORT_INTERVAL_MS = 250

/** Tells main's idle clock that someone is here. A mouse that is merely nudged does not count. */
export function reportActivity() {
  let reportedAtMs = -Infinity
  function report({ timeStamp }: Event) {
    if (timeStamp - reportedAtMs < REPORT_INTERVAL_MS) return
    reportedAtMs = timeStamp
    void call('visit.touch', {})
  }
  for (const type of ['pointerdown', 'keydown', 'input', 'wheel', 'drop']) {
    window.addEventListener(type, report, { capture: true, passive: true })
  }
}
