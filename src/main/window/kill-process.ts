import type { WebContents } from 'electron'
import { errorCode } from '../base/failures'

/**
 * Killed, not crashed: a crash could leave a dump of the page's memory. The next load starts a new process.
 * Returns whether Chromium knew of a process, and so will report its end.
 */
export function killProcessOf(contents: WebContents) {
  const pid = contents.getOSProcessId()
  try {
    if (pid > 0) process.kill(pid, 'SIGKILL')
  } catch (error) {
    // It died by itself, and Chromium has not noticed yet.
    if (errorCode(error) !== 'ESRCH') throw error
  }
  return pid > 0
}
