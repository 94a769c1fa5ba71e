// Each benchmark returns rows of { what, unit, ours, yardstick, target }; `target` is the highest ratio wanted.
import { join } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import { footprintOf } from '../support/footprint.js'
import { launchProbed, launchProbedKiosk } from '../support/probed-app.js'
import { accounts } from 'dgitl-kiosk/testing/sandbox'
import { startBrowserKiosk } from './browser-kiosk.js'
import { line } from './line.js'
import { heic, scan } from './papers.js'
import { report } from './report.js'
import { share } from './share.js'
import { mediansInTurns, percentile } from './statistics.js'

/* global until, named, painted */

/** Lets the work of one side die down before the other is measured. */
const settle = () => pause(700)
const REST_MS = 8000

const launchEmptyApp = ({ folder }) => launchProbed(join(import.meta.dirname, 'empty-app'), join(folder, 'empty'))

async function using(launching, use) {
  const app = await launching
  try {
    return await use(app)
  } finally {
    await app.close()
    // Its helper processes outlive it by a moment.
    await settle()
  }
}

async function launch(bench) {
  const timeOf = (start) => () => using(start(bench), (app) => settle().then(() => app.launchMs))
  const medians = await mediansInTurns(61, timeOf(launchProbedKiosk), timeOf(launchEmptyApp))
  return [{ what: 'Launch to sign-in / empty window', unit: 'ms', target: 2.2, ...medians }]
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
      return [{ what: 'Logout to ready / restarting Chromium', unit: 'ms', target: 0.25, ...medians }]
    }),
  )

async function memory(bench) {
  const atRest = (start) => () => using(start(bench), (app) => pause(REST_MS).then(() => footprintOf(app.pid).memoryMb))
  const medians = await mediansInTurns(3, atRest(launchProbedKiosk), atRest(launchEmptyApp))
  return [{ what: 'Memory at rest / empty window', unit: 'MB', target: 1.4, ...medians }]
}

const KEY_ROUNDS = 30
const KEYS_A_ROUND = 30
/** One letter again and again would be taken for a stuck key, and the visit would idle out. */
const LETTERS = 'marinescu'

/** The largest step of any form: a building's co-owners, here four of them. */
async function openLargestForm(kiosk) {
  await kiosk.signIn(accounts.debtor)
  return kiosk.inPage(async () => {
    const heading = () => document.querySelector('h1')?.textContent
    async function continueTo(title) {
      ;(await until(() => document.querySelector('main [type="submit"]'))).click()
      await until(() => heading() === title)
    }
    location.hash = '#/dgitl-add-solicitare/2'
    await until(() => document.querySelector('main [type="radio"]'))
    ;[...document.querySelectorAll('label')].find(({ textContent }) => textContent === 'Coproprietar').click()
    await continueTo('Coproprietarii')
    for (let added = 0; added < 3; added++) await painted().then(() => named('Adaugă un coproprietar').click())
    await painted()
    return document.querySelectorAll('main :is(input, select, textarea)').length
  })
}

async function keyDelaysMs(app) {
  await app.inPage(() => {
    const input = document.querySelector('input')
    // A field that has been left once is checked at every key, which is the slower case.
    input.focus()
    input.blur()
    input.focus()
    input.select()
    window.delays = []
    input.onkeydown = ({ timeStamp }) => void painted().then(() => window.delays.push(performance.now() - timeStamp))
  })
  await settle()
  for (let key = 0; key < KEYS_A_ROUND; key++) {
    await app.press(LETTERS[key % LETTERS.length])
    // A fast typist, out of step with the frames.
    await pause(90 + ((key * 7) % 17))
  }
  return app.inPage((count) => until(() => window.delays.length === count && window.delays), KEYS_A_ROUND)
}

const keys = (bench) =>
  using(launchProbedKiosk(bench), (kiosk) =>
    using(launchEmptyApp(bench), async (empty) => {
      const fieldCount = await openLargestForm(kiosk)
      const [ours, yardstick] = [[], []]
      for (let round = 0; round < KEY_ROUNDS; round++) {
        ours.push(...(await keyDelaysMs(kiosk)))
        yardstick.push(...(await keyDelaysMs(empty)))
      }
      const what = `Key to paint, p95, ${fieldCount} fields / bare input`
      return [{ what, unit: 'ms', target: 2.2, ours: percentile(ours, 0.95), yardstick: percentile(yardstick, 0.95) }]
    }),
  )

const openRequests = (kiosk) =>
  kiosk.inPage(async () => {
    const startedAtMs = performance.now()
    named('Solicitările mele').click()
    await until(() => document.querySelector('[role="searchbox"], [type="search"]'))
    await painted()
    return performance.now() - startedAtMs
  })

async function requests(bench) {
  await bench.sandbox.addRequests(accounts.company, 2000)
  await bench.sandbox.addRequests(accounts.clear, 200)
  return using(launchProbedKiosk(bench), async (kiosk) => {
    const openingMs = (account) => async () => {
      await kiosk.signIn(account)
      await settle()
      const elapsedMs = await openRequests(kiosk)
      await kiosk.signOut()
      return elapsedMs
    }
    const medians = await mediansInTurns(21, openingMs(accounts.company), openingMs(accounts.clear))
    return [{ what: 'Opening 2,000 requests / 200', unit: 'ms', target: 3, ...medians }]
  })
}

const reviewEverything = (kiosk) =>
  kiosk.inPage(async () => {
    const billIds = (await window.dgitl['payments.due']({})).value.bills.map(({ id }) => id)
    const startedAtMs = performance.now()
    const { value } = await window.dgitl['payments.review']({ kind: 'bills', billIds })
    if (value.review.lines.length !== billIds.length) throw new Error('The review left bills out')
    return performance.now() - startedAtMs
  })

/** A fleet: one tax for many vehicles, which is the hardest case for telling bills apart. */
const fleetOf = (count) =>
  Array.from({ length: count }, (_, at) => ({
    description: 'Impozit auto',
    plate: `B ${at} TST`,
    currentBani: 120_00,
    priority: at % 3,
  }))

async function bills(bench) {
  await bench.sandbox.addDebts(accounts.company, fleetOf(3000))
  await bench.sandbox.addDebts(accounts.clear, fleetOf(300))
  return using(launchProbedKiosk(bench), async (kiosk) => {
    const reviewMs = (account) => async () => {
      await kiosk.signIn(account)
      await settle()
      const elapsedMs = await reviewEverything(kiosk)
      await kiosk.signOut()
      return elapsedMs
    }
    const medians = await mediansInTurns(11, reviewMs(accounts.company), reviewMs(accounts.clear))
    return [{ what: 'Reviewing 3,000 bills / 300', unit: 'ms', target: 12, ...medians }]
  })
}

/**
 * Garbage collection runs at unpredictable times, so a single reading says little: this is the median over the last few
 * visits.
 */
async function footprintAfter(kiosk, visitCount) {
  const readings = []
  for (let left = visitCount; left > 0; left--) {
    await kiosk.signIn(accounts.debtor)
    await openRequests(kiosk)
    await kiosk.signOut()
    if (left <= 5) readings.push(await pause(REST_MS).then(() => footprintOf(kiosk.pid)))
  }
  const median = (key) =>
    percentile(
      readings.map((reading) => reading[key]),
      0.5,
    )
  return { memoryMb: median('memoryMb'), handles: median('handles') }
}

const visits = (bench) =>
  using(launchProbedKiosk(bench), async (kiosk) => {
    const early = await footprintAfter(kiosk, 20)
    const late = await footprintAfter(kiosk, 480)
    return [
      { what: 'Memory after 500 visits / 20', unit: 'MB', target: 1.1, ours: late.memoryMb, yardstick: early.memoryMb },
      {
        what: 'Open handles after 500 visits / 20',
        unit: '',
        target: 1.1,
        ours: late.handles,
        yardstick: early.handles,
      },
    ]
  })

export const benchmarks = { launch, logout, keys, requests, bills, share, line, heic, scan, report, memory, visits }
