import { mkdtempSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type * as Playwright from 'playwright/test'
import { resolveElectron } from '../../scripts/lib/electron-runtime.js'
import { isOnPath } from '../../scripts/lib/process.js'
import { configFor, type KioskConfig } from './config.js'
import { type Counter, driveCounter } from './counter.js'
import { startDisplay } from './display.js'
import { type Kiosk, launchKiosk, type StartOptions } from './kiosk.js'
import { type Monitors, startMonitors } from './monitors.js'
import { playwright } from './playwright.js'
import { type Printer, startCups } from './printer.js'
import { type Sandbox, spawnSandbox } from './sandbox/index.js'
import { type UsbPort, usbPort } from './stick.js'

// An npm install fetches Electron at its first use. The runner loads this file before it starts any worker, so here
// the download happens once, and outside every test's time limit.
resolveElectron()

export interface LaunchOptions extends StartOptions {
  /** Whether to record a trace, which is kept if the test fails. It is recorded unless `DGITL_TRACE` is `0`. */
  trace?: boolean
  /** In place of the test's folder, to run a second terminal beside the first. */
  folder?: string
}

export interface KioskFixtures {
  /**
   * Starts an unlocked kiosk on the test's sandbox, with `config` on top; `null` means no config at all. A second call
   * keeps the profile, so once the first app is closed it is a restart.
   */
  launch: (config?: KioskConfig | null, options?: LaunchOptions) => Promise<Kiosk>
  /** The sandbox and its control API, reset for this test. */
  sandbox: Sandbox
  /** The test's own folder, which holds the config and the profile. */
  folder: string
  /** A real CUPS printer, which every terminal that the test launches has. */
  printer: Printer
  /** A USB stick, whose port every terminal that the test launches has. */
  stick: UsbPort
  /** A counter that is already running on two monitors. */
  counter: Counter
  /** What `counter` has on top of its config. Set it with `test.use`. */
  counterConfig: KioskConfig
  /** The two monitors, to unplug the citizen's. */
  monitors: Monitors
  /** The devices that the test has asked for, which `launch` connects. */
  equipment: { printer?: Printer; stick?: UsbPort }
}

export interface KioskWorkerFixtures {
  /** The worker's sandbox, as the last test left it. */
  sandboxProcess: Sandbox
  /** On Linux, gives the worker a display of its own unless the run is `--headed`. */
  workerDisplay: void
}

export type KioskTest = Playwright.TestType<
  Playwright.PlaywrightTestArgs & Playwright.PlaywrightTestOptions & KioskFixtures,
  Playwright.PlaywrightWorkerArgs & Playwright.PlaywrightWorkerOptions & KioskWorkerFixtures
>

async function withFolder(use: (folder: string) => Promise<void>) {
  const folder = mkdtempSync(join(tmpdir(), 'dgitl-e2e-'))
  await use(folder)
  // The app's helper processes may write once more as they end. In Node 20, rmSync's retries would miss such a file.
  await rm(folder, { recursive: true, force: true, maxRetries: 10 })
}

interface Launched {
  kiosk: Kiosk
  trace: boolean
  isOpen: boolean
}

/** A page that has crashed gives neither file, and the app must still be closed, so nothing here rejects. */
function keepEvidence({ kiosk, trace }: Launched, index: number, testInfo: Playwright.TestInfo) {
  return Promise.allSettled([
    kiosk.page.screenshot({ path: testInfo.outputPath(`failure-${index}.png`), timeout: 3000 }),
    trace && kiosk.app.context().tracing.stop({ path: testInfo.outputPath(`trace-${index}.zip`) }),
  ])
}

export const test: KioskTest = playwright.test.extend<KioskFixtures, KioskWorkerFixtures>({
  // Workers that shared a display would share the keyboard focus and the clipboard too.
  workerDisplay: [
    async ({ headless }, use) => {
      const hasDisplay = Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY)
      if (process.platform !== 'linux' || (hasDisplay && !(headless && isOnPath('Xvfb')))) return use()
      if (!isOnPath('Xvfb')) throw new Error('There is no display. Install Xvfb: sudo apt-get install xvfb')
      const display = await startDisplay()
      // Through the worker's environment, so that the tools that a test starts find the same display as the app.
      Object.assign(process.env, display.env)
      delete process.env.WAYLAND_DISPLAY
      await use()
      await display.stop()
    },
    { scope: 'worker', auto: true },
  ],

  sandboxProcess: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    ({}, use) =>
      withFolder(async (folder) => {
        const sandbox = await spawnSandbox(folder)
        await use(sandbox)
        await sandbox.stop()
      }),
    { scope: 'worker' },
  ],

  async sandbox({ sandboxProcess }, use) {
    if (!sandboxProcess.isRunning()) await sandboxProcess.start()
    await sandboxProcess.reset()
    await use(sandboxProcess)
  },

  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  folder: ({}, use) => withFolder(use),

  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  equipment: ({}, use) => use({}),

  async printer({ equipment }, use) {
    const printer = (equipment.printer = await startCups())
    await use(printer)
    await printer.stop()
  },

  stick: ({ equipment, folder }, use) => use((equipment.stick = usbPort(folder))),

  async monitors({ folder }, use) {
    const monitors = await startMonitors(join(folder, 'monitors'))
    await use(monitors)
    await monitors.stop()
  },

  counterConfig: [{}, { option: true }],

  // Fixtures start in the order in which a test names them, so a device is connected if it is named before this one.
  async counter({ monitors, launch, counterConfig }, use) {
    const config = { mode: 'counter', citizenDisplay: true, ...counterConfig } as const
    const counter = await driveCounter(await launch(config, { env: monitors.env, trace: false }))
    await use(counter)
    playwright
      .expect(counter.citizen.problems, "uncaught errors and policy violations in the citizen's page")
      .toEqual([])
  },

  async launch({ sandbox, folder, equipment }, use, testInfo) {
    const launched: Launched[] = []
    await use(async (overrides = {}, { trace = process.env.DGITL_TRACE !== '0', ...options } = {}) => {
      const { printer, stick } = equipment
      const connected = { printer: printer && { name: printer.printerName }, usb: stick?.config }
      const devices = printer || stick ? { ...connected, ...overrides?.devices } : overrides?.devices
      const config = overrides ? configFor(sandbox, { ...overrides, devices }) : undefined
      const env = { ...printer?.env, ...options.env }
      const kiosk = await launchKiosk({ folder, config, sandbox, stick, ...options, env })
      const entry = { kiosk, trace, isOpen: true }
      kiosk.app.once('close', () => (entry.isOpen = false))
      launched.push(entry)
      if (trace) await kiosk.app.context().tracing.start({ snapshots: true })
      return kiosk
    })

    const problems = launched.flatMap(({ kiosk }) => kiosk.problems)
    const failed = testInfo.status !== testInfo.expectedStatus || problems.length > 0
    for (const [index, entry] of launched.filter(({ isOpen }) => isOpen).entries()) {
      if (failed) await keepEvidence(entry, index, testInfo)
      await entry.kiosk.app.close()
    }
    playwright.expect(problems, 'uncaught errors and policy violations in the page').toEqual([])
  },
})
