// Each benchmark returns rows of { what, unit, ours, yardstick, target }; `target` is the highest ratio wanted.
import { setTimeout as pause } from 'node:timers/promises'
import { footprintOf } from '../support/footprint.js'
import { accounts } from '../support/sandbox.js'
import { startBrowserKiosk } from './browser-kiosk.js'
import { launchEmptyApp, launchProbedKiosk } from './probed-app.js'
import { mediansInTurns, percentile } from './statistics.js'

/* global until, named, painted */

/** Lets the work of one side die down before the other is measured. */
const settle = () => pause(700)
const REST_MS = 8000

async function using(launching, use) {
  const app = await launching
  try {
    return await use(app)
  } finally {
    await app.close()
  }
}

async function launch(bench) {
  const timeOf = (start) => () => using(start(bench), (app) => settle().then(() => app.launchMs))
  const medians = await mediansInTurns(11, timeOf(launchProbedKiosk), timeOf(launchEmptyApp))
  return [{ what: 'Launch to sign-in / empty window', unit: 'ms', target: 1.4, ...medians }]
}

const logout = (bench) =>
  using(launchProbedKiosk(bench), (kiosk) =>
    using(startBrowserKiosk(bench.folder), async (browser) => {
      async function logoutMs() {
        await kiosk.signIn(accounts.debtor)
        await settle()
        return kiosk.signOut()
      }
      const medians = await mediansInTurns(11, logoutMs, () => settle().then(browser.restartMs))
      return [{ what: 'Logout to ready / restarting Chromium', unit: 'ms', target: 0.3, ...medians }]
    }),
  )

async function memory(bench) {
  const atRest = (start) => () => using(start(bench), (app) => pause(REST_MS).then(() => footprintOf(app.pid).memoryMb))
  const medians = await mediansInTurns(3, atRest(launchProbedKiosk), atRest(launchEmptyApp))
  return [{ what: 'Memory at rest / empty window', unit: 'MB', target: 1.4, ...medians }]
}

export const benchmarks = { launch, logout, memory }
