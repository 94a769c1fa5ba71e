// Breaking the page, and watching it afterwards. Playwright cannot use a page after it has crashed,
// so these helpers go through main.
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'playwright/test'

const RECOVERY_TIMEOUT_MS = 40_000

/** Runs `code` in the portal. Undefined if the page does not answer. */
export const inPortal = ({ app }, code) =>
  app.evaluate(
    ({ BrowserWindow }, source) =>
      Promise.race([
        Promise.resolve()
          .then(() => BrowserWindow.getAllWindows()[0].webContents.mainFrame.executeJavaScript(source))
          .catch(() => undefined),
        new Promise((resolve) => setTimeout(resolve, 2000)),
      ]),
    code,
  )

/** SIGKILL crashes the page's process, and SIGSTOP hangs it. */
export const signalPage = ({ app }, signal) =>
  app.evaluate(
    ({ BrowserWindow }, name) => process.kill(BrowserWindow.getAllWindows()[0].webContents.getOSProcessId(), name),
    signal,
  )

/** Runs `action`, then waits for a new document to be ready. Resolves to its text. */
export async function untilRecovered(kiosk, action) {
  const address = () => kiosk.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].webContents.getURL())
  const before = JSON.stringify(new URL(await address()).search)
  await action()
  const isBack = () => inPortal(kiosk, `location.search !== ${before} && document.documentElement?.dataset.ready`)
  await expect.poll(isBack, { timeout: RECOVERY_TIMEOUT_MS }).toBe('true')
  return inPortal(kiosk, 'document.body.innerText')
}

/** The audit log's entries, all or of one event. */
export function audited({ profile }, event) {
  const path = join(profile, 'logs', 'audit.log')
  const lines = existsSync(path) ? readFileSync(path, 'utf8').split('\n').slice(0, -1) : []
  return lines.map((line) => JSON.parse(line)).filter((entry) => !event || entry.event === event)
}
