// Playwright refuses to run when it is loaded twice. A plain import would find the copy beside this file, which in a
// linked checkout is not the one that runs the tests. So the kit takes the copy of whatever program was started.
import { existsSync, realpathSync } from 'node:fs'
import { createRequire } from 'node:module'
import { resolve } from 'node:path'
import type * as PlaywrightTest from 'playwright/test'
import { projectRoot } from '../../scripts/lib/process.js'

/** `@playwright/test` only passes on what `playwright/test` exports, so the two are one copy. */
const NAMES = ['playwright/test', '@playwright/test']

const isPlaywright = (loaded: unknown): loaded is typeof PlaywrightTest =>
  typeof loaded === 'function' && '_electron' in loaded

function loadFrom(place: string, name: string): unknown {
  const require = createRequire(place)
  try {
    require.resolve(name)
  } catch {
    return undefined
  }
  return require(name)
}

function loadPlaywright() {
  const [, program] = process.argv
  const places = [...(program && existsSync(program) ? [realpathSync(program)] : []), resolve('package.json')]
  for (const place of [...places, resolve(projectRoot, 'package.json')]) {
    for (const name of NAMES) {
      const loaded = loadFrom(place, name)
      if (isPlaywright(loaded)) return loaded
    }
  }
  throw new Error('dgitl-kiosk/testing needs Playwright. Run: npm install --save-dev @playwright/test')
}

export const playwright: typeof PlaywrightTest = loadPlaywright()
