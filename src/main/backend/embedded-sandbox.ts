import { join } from 'node:path'
import { app, utilityProcess } from 'electron'
import { z } from 'zod'
import type { AuditLog } from '../base/audit-log'
import type { TerminalConfig } from '../config/schema'

const RESTART_DELAY_MS = 2000

const announcement = z.object({ url: z.url(), gatewayOrigin: z.url() })
export type SandboxAddress = z.infer<typeof announcement>

/**
 * Runs the sandbox in a process of its own, and again if it dies; it comes back on the same ports.
 * Resolves to undefined if it cannot start. A utility process works where the fuses forbid running as Node.
 */
export function startEmbeddedSandbox(
  audit: AuditLog,
  { dueDates, discountUntil }: TerminalConfig['office']['calendar'],
): Promise<SandboxAddress | undefined> {
  const entry = join(app.getAppPath(), 'out', 'main', 'sandbox.js')
  const dataFolder = join(app.getPath('userData'), 'sandbox')
  // Its sums follow the days that the screens speak of.
  const args = ['--data', dataFolder, '--calendar', '--days', JSON.stringify({ dueDates, discountUntil })]
  let quitting = false
  app.once('before-quit', () => (quitting = true))

  return new Promise((resolve) => {
    function start() {
      const child = utilityProcess.fork(entry, args, {
        serviceName: 'sandbox',
        stdio: 'ignore',
      })
      child.once('message', (message) => resolve(announcement.safeParse(message).data))
      child.once('exit', (exitCode) => {
        resolve(undefined)
        if (quitting) return
        audit.record('sandbox.stopped', { exitCode })
        setTimeout(start, RESTART_DELAY_MS)
      })
    }
    void app.whenReady().then(start)
  })
}
