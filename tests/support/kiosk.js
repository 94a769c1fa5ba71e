// The built app in real Electron, and the few things that every test does with it.
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { _electron as electron, expect } from 'playwright/test'
import { resolveElectron } from '../../scripts/lib/electron-runtime.js'
import { projectRoot } from '../../scripts/lib/process.js'

/**
 * `config` is written as the terminal's config; with `undefined` the app gets none. The profile lives in `folder`,
 * so launching again in the same folder is a restart.
 */
export async function launchKiosk({ folder, config, env = {}, args = [] }) {
  const profile = join(folder, 'profile')
  mkdirSync(profile, { recursive: true })
  const configPath = join(folder, 'terminal.json')
  if (config) writeFileSync(configPath, JSON.stringify(config))

  const runtime = resolveElectron()
  const app = await electron.launch({
    executablePath: runtime.executable,
    args: [projectRoot, ...runtime.args, `--user-data-dir=${profile}`, ...args],
    env: { ...process.env, DGITL_CONFIG: config ? configPath : '', ...env },
  })
  const page = await app.firstWindow()

  /** Uncaught errors and content-security-policy violations. The fixture fails a test that leaves any. */
  const problems = []
  page.on('pageerror', (error) => problems.push(error.stack ?? error.message))
  page.on('console', (message) => /Content Security Policy/i.test(message.text()) && problems.push(message.text()))

  const ready = () => page.locator('html[data-ready]').waitFor({ state: 'attached' })
  await ready()

  /** Runs `action`, then waits for the fresh document that follows the end of a visit. */
  async function untilNextVisit(action = () => {}) {
    const before = new URL(page.url()).search
    await action()
    await page.waitForURL((url) => url.search !== before)
    await ready()
  }

  const field = (name) => page.getByLabel(name, { exact: true })
  const button = (name) => page.getByRole('button', { name, exact: true })

  return {
    app,
    page,
    profile,
    problems,
    field,
    button,
    untilNextVisit,
    /** Presses the main action of the step on show. */
    submit: () => page.locator('[type="submit"]:visible').last().click(),
    goTo: (route) => page.evaluate((hash) => (location.hash = hash), `#/${route.replace(/^\//, '')}`),
    async signIn({ identifier, password }) {
      await field('CNP sau CUI').fill(identifier)
      await field('Parolă').fill(password)
      await page.locator('[type="submit"]').click()
      await expect(button('Deconectare')).toBeVisible()
    },
    signOut: () => untilNextVisit(() => button('Deconectare').click()),
    /** Gives the page this many pixels, by resizing the real window. */
    async resize(width, height) {
      const window = await app.browserWindow(page)
      await window.evaluate((own, bounds) => own.setContentBounds(bounds), { x: 0, y: 0, width, height })
      await page.waitForFunction((size) => innerWidth === size.width && innerHeight === size.height, { width, height })
    },
  }
}
