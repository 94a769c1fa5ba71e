import { setTimeout as sleep } from 'node:timers/promises'
import { app, BrowserWindow } from 'electron'
import { readArguments } from '../base/arguments'
import type { StopReason } from '../base/audit-events'
import { recordBug, type AuditFile } from '../base/audit-log'
import { EXIT_CODES } from '../base/exit-codes'
import { onSessionEnd } from '../base/on-windows'
import { within } from '../base/waiting'

/** Long enough for a busy machine that stops just after its start, before the log's library has loaded. */
const LOG_FLUSH_DEADLINE_MS = 5000
const FILE_CALLS_DEADLINE_MS = 1000
const FILE_CALLS_POLL_MS = 20
const UNUSUAL_EXITS: Partial<Record<StopReason, number>> = {
  'staff-exit': EXIT_CODES.stoppedByStaff,
  'load-failed': EXIT_CODES.broken,
}

export interface Lifecycle {
  appVersion: string
  restart(reason: 'staff-restart' | 'nightly-restart' | 'asked-restart'): void
  exit(): void
  /** The terminal could not be opened. It says why and exits with a failure, so that its supervisor starts it again. */
  giveUp: (error: unknown) => void
}

const hasFileCalls = () => process.getActiveResourcesInfo().some((kind) => /^(FSReq|CloseReq)/.test(kind))

/** Node does not exit until its calls to the file system have returned, and one to a hung share or stick never does. */
async function exitNow(exitCode: number) {
  for (let waitedMs = 0; hasFileCalls(); waitedMs += FILE_CALLS_POLL_MS) {
    if (waitedMs >= FILE_CALLS_DEADLINE_MS) {
      // Becoming another program ends every thread and keeps the exit code. Windows has no such call.
      if (process.platform !== 'win32') process.execve?.('/bin/sh', ['sh', '-c', `exit ${exitCode}`])
      process.kill(process.pid, 'SIGKILL')
    }
    await sleep(FILE_CALLS_POLL_MS)
  }
  app.exit(exitCode)
}

/** Every way of stopping, a signal and `app.quit()` included, is logged and cannot be held up by the page. */
export function manageLifecycle(audit: AuditFile): Lifecycle {
  let reason: StopReason = 'quit'
  let isStopLogged = false
  function logStop() {
    if (isStopLogged) return
    isStopLogged = true
    audit.record('terminal.stopped', { outcome: reason, durationMs: Math.round(process.uptime() * 1000) })
  }

  onSessionEnd(() => {
    stop('session-end')
    logStop()
    audit.writeNow()
  })
  app.once('before-quit', () => {
    logStop()
    // A locked window refuses to close, and a hung page would never answer the request to.
    for (const window of BrowserWindow.getAllWindows()) window.destroy()
  })
  // Closing the last window asks to quit once more. Let through, that would leave with code 0 and an unwritten log.
  app.on('will-quit', (event) => event.preventDefault())
  app.once('will-quit', () => {
    const exitCode = UNUSUAL_EXITS[reason] ?? EXIT_CODES.ok
    void within(LOG_FLUSH_DEADLINE_MS, audit.close()).then(() => exitNow(exitCode))
  })

  function stop(why: StopReason) {
    reason = why
    // The call that asked for this is answered, and logged, first.
    setImmediate(() => app.quit())
  }
  return {
    appVersion: app.getVersion(),
    restart(why) {
      // A supervisor starts the next process itself. The package's launcher starts the newest version installed.
      const execPath = process.env.DGITL_LAUNCHER
      const { supervised } = readArguments(process.argv).values
      if (!supervised) app.relaunch(execPath ? { execPath, args: process.argv.slice(1) } : undefined)
      stop(why)
    },
    exit: () => stop('staff-exit'),
    giveUp(error) {
      // No visit has begun, so the error holds nothing personal. The log may be the very thing that cannot be written.
      console.error('dgitl-kiosk could not start:', error)
      recordBug(audit, error)
      stop('load-failed')
    },
  }
}
