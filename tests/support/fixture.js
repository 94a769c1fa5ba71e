// The end-to-end fixture. See docs/testing.md.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { test as base, expect } from 'playwright/test'
import { startCups } from './cups.js'
import { launchKiosk } from './kiosk.js'
import { spawnSandbox } from './sandbox-process.js'

export { expect }
export { accounts, testCards } from './sandbox.js'

async function withFolder(use) {
  const folder = mkdtempSync(join(tmpdir(), 'dgitl-e2e-'))
  await use(folder)
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
}

/** An unlocked kiosk on the test's sandbox, with `overrides` on top. */
function configFor({ url, gatewayOrigin }, overrides) {
  return {
    mode: 'kiosk',
    locked: false,
    ...overrides,
    backend: overrides.backend === 'sandbox' ? 'sandbox' : { url, ...overrides.backend },
    payments: { gatewayOrigins: [gatewayOrigin], ...overrides.payments },
  }
}

export const test = base.extend({
  sandboxProcess: [
    ({}, use) =>
      withFolder(async (folder) => {
        const sandbox = await spawnSandbox(folder)
        await use(sandbox)
        await sandbox.stop()
      }),
    { scope: 'worker' },
  ],

  /** The sandbox and its control API, reset to the seeded data. */
  async sandbox({ sandboxProcess }, use) {
    if (!sandboxProcess.isRunning()) await sandboxProcess.start()
    await sandboxProcess.reset()
    await use(sandboxProcess)
  },

  /** A private CUPS server with one printer. */
  async cups({}, use) {
    const cups = await startCups()
    await use(cups)
    await cups.stop()
  },

  /** The test's own folder, which holds the config and the profile. */
  folder: ({}, use) => withFolder(use),

  /** `launch(config?, { env?, args?, trace? })`; `null` for no config at all. A second call keeps the profile. */
  async launch({ sandbox, folder }, use, testInfo) {
    const launched = []
    await use(async (overrides = {}, { trace = true, ...options } = {}) => {
      const kiosk = await launchKiosk({
        folder,
        config: overrides ? configFor(sandbox, overrides) : undefined,
        ...options,
      })
      const entry = { kiosk, trace, open: true }
      kiosk.app.once('close', () => (entry.open = false))
      launched.push(entry)
      if (trace) await kiosk.app.context().tracing.start({ snapshots: true })
      return kiosk
    })

    const problems = launched.flatMap(({ kiosk }) => kiosk.problems)
    const failed = testInfo.status !== testInfo.expectedStatus || problems.length > 0
    for (const [index, { kiosk, trace }] of launched.filter(({ open }) => open).entries()) {
      if (failed) {
        // A page that has crashed gives neither, and the app must still be closed.
        await Promise.allSettled([
          kiosk.page.screenshot({ path: testInfo.outputPath(`failure-${index}.png`), timeout: 3000 }),
          trace && kiosk.app.context().tracing.stop({ path: testInfo.outputPath(`trace-${index}.zip`) }),
        ])
      }
      await kiosk.app.close()
    }
    expect(problems, 'uncaught errors and policy violations in the page').toEqual([])
  },
})
