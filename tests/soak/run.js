import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'playwright/test'
import { audited } from '../support/faults.js'
import { expectNoDuplicates, expectNothingLeft, expectNothingOnPage, expectUsable } from './checks.js'
import { Citizen } from './citizen.js'
import { endings } from './endings.js'
import { errands } from './errands.js'
import { payer } from './paying.js'
import { planVisit } from './plan.js'

/** Short, so that hangs and idling cost little. Two time-outs in a row must still fit before the warning. */
const CONFIG = { backend: { timeoutSeconds: 2.5 }, idle: { warnAfterSeconds: 6, graceSeconds: 1 } }
/** A search takes a heap snapshot, which is slow. */
const VISITS_BETWEEN_SEARCHES = 25
const STUCK_AFTER_MS = 15_000
const MOMENTS = { beforeWrite: 'before a write', midWrite: 'in the middle of a write' }

function describeEnding({ errand, ending, leaves, outcome }) {
  if (outcome !== 'left' || leaves === 'done') return `ending: ${ending}`
  return `ending: ${ending} ${MOMENTS[leaves]}${errand === 'gateway' ? ', gateway open' : ''}`
}

function report(counts) {
  for (const what of Object.keys(counts).sort()) console.log(`${String(counts[what]).padStart(6)}  ${what}`)
}

/** Makes the visits in one run of the app, with the fixture's `launch`, `sandbox` and `folder`. Gives its counts. */
export async function soak({ launch, sandbox, folder }, { seed, visits }) {
  const counts = {}
  const count = (what) => (counts[what] = (counts[what] ?? 0) + 1)
  const temporary = join(folder, 'tmp')
  mkdirSync(temporary)
  await sandbox.addCard(payer)
  let kiosk = await launch(CONFIG, { env: { TMPDIR: temporary }, trace: false })
  const startedAtMs = performance.now()
  const made = []

  async function visit(plan) {
    kiosk.page.setDefaultTimeout(STUCK_AFTER_MS)
    const citizen = new Citizen({ kiosk, sandbox, plan, count })
    const outcome = await errands[plan.errand](citizen)
    await citizen.finish()
    made.push({ ...plan, outcome })
    count(`${plan.errand}: ${outcome}`)

    expect(kiosk.problems, 'uncaught errors and policy violations in the page').toEqual([])
    kiosk = await endings[plan.ending](citizen)
    count(describeEnding(made.at(-1)))
    await expectUsable(kiosk)
    await expectNothingOnPage(kiosk, made)
  }

  async function search(isLast) {
    await expectNothingLeft(kiosk, isLast ? made : made.slice(-VISITS_BETWEEN_SEARCHES), [temporary])
    const stored = await expectNoDuplicates(sandbox, made)
    expect(audited(kiosk, 'terminal.bug')).toEqual([])
    // The watchdog would otherwise hide a page that hangs by itself.
    const crashes = made.filter(({ ending }) => ending === 'crash').map(() => 'crash')
    expect(audited(kiosk, 'page.fault').map(({ outcome }) => outcome)).toEqual(crashes)
    if (isLast) for (const [store, size] of Object.entries(stored)) counts[`stored: ${store}`] = size
    console.log(`${made.length} of ${visits} visits clean, ${Math.round((performance.now() - startedAtMs) / 1000)} s`)
  }

  try {
    for (let number = 1; number <= visits; number++) {
      const plan = planVisit(seed, number)
      try {
        await visit(plan)
        const isLast = number === visits
        if (isLast || number % VISITS_BETWEEN_SEARCHES === 0) await search(isLast)
      } catch (error) {
        console.log(`Failed at visit ${number} of seed ${seed}: ${JSON.stringify(plan)}`)
        console.log(`To repeat: npm run soak -- --seed ${seed} --visits ${number}`)
        // The fixture knows only the first page, which a crash may have taken.
        await kiosk.page
          .screenshot({ path: test.info().outputPath('last-screen.png'), timeout: 3000 })
          .catch(() => undefined)
        throw error
      }
    }
  } finally {
    report(counts)
    await kiosk.connection?.close()
  }
  return counts
}
