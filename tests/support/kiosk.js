// The built app in real Electron.
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { _electron as electron } from 'playwright/test'
import { resolveElectron } from '../../scripts/lib/electron-runtime.js'
import { projectRoot } from '../../scripts/lib/process.js'
import { drivePortal } from './portal.js'

/**
 * `config` is written as the terminal's config; with `undefined` the app gets none. The profile lives in `folder`,
 * so launching again in the same folder is a restart. `executable` is a QA package's, to run instead of the checkout.
 */
export async function launchKiosk({
  folder,
  config,
  env = {},
  args = [],
  executable = process.env.DGITL_QA_EXECUTABLE,
}) {
  const profile = join(folder, 'profile')
  mkdirSync(profile, { recursive: true })
  const configPath = join(folder, 'terminal.json')
  if (config) writeFileSync(configPath, JSON.stringify(config))

  const runtime = resolveElectron()
  const app = await electron.launch({
    executablePath: executable ?? runtime.executable,
    args: [...(executable ? [] : [projectRoot]), ...runtime.args, `--user-data-dir=${profile}`, ...args],
    env: { ...process.env, DGITL_CONFIG: config ? configPath : '', ...env },
  })
  const page = await app.firstWindow()

  return {
    ...(await drivePortal(page)),
    app,
    profile,
    /** Gives the page this many pixels, by resizing the real window. */
    async resize(width, height) {
      const window = await app.browserWindow(page)
      await window.evaluate((own, bounds) => own.setContentBounds(bounds), { x: 0, y: 0, width, height })
      await page.waitForFunction((size) => innerWidth === size.width && innerHeight === size.height, { width, height })
    },
  }
}
