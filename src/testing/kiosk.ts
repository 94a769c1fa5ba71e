import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import type { BrowserWindow } from 'electron'
import type { ElectronApplication, JSHandle } from 'playwright/test'
import { resolveElectron, switchesFor } from '../../scripts/lib/electron-runtime.js'
import { projectRoot } from '../../scripts/lib/process.js'
import type { KioskConfig } from './config.js'
import { playwright } from './playwright.js'
import { drivePortal, type Portal } from './portal.js'
import type { Sandbox } from './sandbox/index.js'
import { startTranscript } from './speech.js'
import type { Stick } from './stick.js'
import { controlTime } from './time.js'

/** The built app, running in real Electron. */
export interface Kiosk extends Portal {
  app: ElectronApplication
  /** The folder where the app keeps its files. */
  profile: string
  /** Gives the page this many pixels, by resizing the real window. */
  resize: (width: number, height: number) => Promise<void>
  /** Whether its controls are sized for a finger. */
  largeTouch: boolean
  /** Lets time pass at once: the idle limit runs out, and the date moves on, in the app and in its sandbox. */
  skipTime: (seconds: number) => Promise<void>
  /** Each text that the app has handed to its voice, oldest first. */
  spoken: () => string[]
}

export interface StartOptions {
  /** Added to the app's environment. */
  env?: Record<string, string>
  /** Added to the app's command line. */
  args?: string[]
  /** A QA package's program, to run instead of the app that the kit came with. By default `DGITL_QA_EXECUTABLE`. */
  executable?: string
}

export interface KioskOptions extends StartOptions {
  /** Holds the config and the profile, so launching again in the same folder is a restart. */
  folder: string
  /** The whole config. Without it the app gets none. */
  config?: KioskConfig
  /** The sandbox whose clock `skipTime` moves too. */
  sandbox?: Sandbox
  /** Where `fillForm` puts the papers for a locked terminal. */
  stick?: Stick
}

/**
 * With Playwright attached, the converter's hidden page gets none of the idle time in which Chromium encodes pictures,
 * so each would wait a second or more for a time-out. An app that runs by itself has no such wait.
 */
const ENCODE_AT_ONCE = '--enable-blink-features=NoIdleEncodingForWebTests'

function commandFor(executable: string | undefined) {
  if (!executable) {
    const runtime = resolveElectron()
    return { executablePath: runtime.executable, args: [projectRoot, ...runtime.args] }
  }
  const executablePath = resolve(executable)
  if (!existsSync(executablePath)) throw new Error(`There is no QA package at ${executablePath}.`)
  return { executablePath, args: switchesFor(dirname(executablePath)) }
}

/** Starts the app, and resolves once it has drawn its first screen. The caller closes `app`. */
export async function launchKiosk(options: KioskOptions): Promise<Kiosk> {
  const { folder, config, sandbox, stick, env = {}, args = [], executable = process.env.DGITL_QA_EXECUTABLE } = options
  const profile = resolve(folder, 'profile')
  mkdirSync(profile, { recursive: true })
  const configPath = join(dirname(profile), 'terminal.json')
  if (config) writeFileSync(configPath, JSON.stringify(config))

  const transcript = startTranscript(resolve(folder, 'voice'))
  const command = commandFor(executable)
  const app = await playwright._electron.launch({
    executablePath: command.executablePath,
    args: [...command.args, ENCODE_AT_ONCE, `--user-data-dir=${profile}`, ...args],
    env: { ...inheritedEnvironment(), DGITL_CONFIG: config ? configPath : '', ...transcript.env, ...env },
  })
  try {
    const page = await app.firstWindow()
    const [portal, skipInApp] = await Promise.all([drivePortal(page, stick), controlTime(app)])
    return {
      ...portal,
      app,
      profile,
      resize: resizerOf(app, page),
      largeTouch: config?.largeTouch ?? config?.mode !== 'counter',
      spoken: transcript.spoken,
      async skipTime(seconds) {
        // The sandbox goes first, since the app sets its own idea of the date by each answer.
        if (sandbox?.isRunning()) await sandbox.skipTime(seconds)
        await skipInApp(seconds)
      },
    }
  } catch (error) {
    await app.close()
    throw error
  }
}

/** Editors that are built on Electron set `ELECTRON_RUN_AS_NODE`, which would start the app as plain Node. */
function inheritedEnvironment() {
  const entries = Object.entries(process.env).filter(([name]) => name !== 'ELECTRON_RUN_AS_NODE')
  return Object.fromEntries(entries.map(([name, value = '']) => [name, value]))
}

function resizerOf(app: ElectronApplication, page: Portal['page']): Kiosk['resize'] {
  let window: JSHandle | undefined
  return async (width, height) => {
    window ??= await app.browserWindow(page)
    await window.evaluate((own: BrowserWindow, bounds) => own.setContentBounds(bounds), { x: 0, y: 0, width, height })
    await page.waitForFunction((size) => innerWidth === size.width && innerHeight === size.height, { width, height })
  }
}
