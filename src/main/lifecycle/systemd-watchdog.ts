import { runProgram, type Environment } from '../base/run-program'

const REPORTS_PER_PERIOD = 6

/** Reports from main's event loop, so a main that hangs falls silent and systemd restarts the kiosk. */
export function reportToSystemd(env: Environment) {
  const periodMs = Number(env.WATCHDOG_USEC) / 1000
  if (!env.NOTIFY_SOCKET || !(periodMs > 0)) return
  // Node cannot write to systemd's kind of socket itself.
  const report = () => void runProgram('systemd-notify', ['READY=1', 'WATCHDOG=1'], { deadlineMs: periodMs, env })
  report()
  setInterval(report, periodMs / REPORTS_PER_PERIOD).unref()
}
