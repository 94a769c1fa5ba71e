import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { startDisplay } from 'dgitl-kiosk/testing'
import { expect, test } from 'playwright/test'
import { audited } from '../support/faults.js'
import { expectNoDuplicates, expectNothingLeft, expectNothingOnPage, expectUsable } from './checks.js'
import { Citizen } from './citizen.js'
import { endings } from './endings.js'
import { errands } from './errands.js'
import { payer } from './paying.js'
import { planSecondTry, planVisit, TERMINAL_COUNT } from './plan.js'

/** Short, so that hangs cost little. */
const BACKEND = { timeoutSeconds: 2.5 }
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

/** Makes the visits at two terminals that share a folder, with the fixture's `launch`, `sandbox` and `folder`. Gives its counts. */
export async function soak({ launch, sandbox, folder }, { seed, visits }) {
  const counts = {}
  const count = (what) => (counts[what] = (counts[what] ?? 0) + 1)
  const temporary = join(folder, 'tmp')
  const office = { sharedFolder: join(folder, 'share'), keyFile: join(folder, 'office.key') }
  for (const made of [temporary, office.sharedFolder]) mkdirSync(made)
  writeFileSync(office.keyFile, `the office's secret for seed ${seed}`)
  await sandbox.addCard(payer)
  const kiosks = []
  const displays = []
  async function openTerminal(terminal) {
    // On one display, each window would cover the other and they would share a clipboard.
    const display = await startDisplay()
    displays.push(display)
    const options = {
      env: { ...display.env, TMPDIR: temporary },
      trace: false,
      folder: join(folder, `terminal-${terminal}`),
    }
    const opened = await launch({ backend: BACKEND, office }, options)
    kiosks.push({ ...opened, display })
  }
  let kiosk
  const startedAtMs = performance.now()
  const made = []

  async function visit(plan) {
    kiosk = kiosks[plan.terminal]
    kiosk.page.setDefaultTimeout(STUCK_AFTER_MS)
    const citizen = new Citizen({ kiosk, sandbox, plan, count })
    const outcome = await errands[plan.errand](citizen)
    await citizen.finish()
    made.push({ ...plan, outcome })
    count(`${plan.errand}${plan.isSecondTry ? ', again at the other terminal' : ''}: ${outcome}`)

    expect(kiosk.problems, 'uncaught errors and policy violations in the page').toEqual([])
    kiosk = kiosks[plan.terminal] = await endings[plan.ending](citizen)
    count(describeEnding(made.at(-1)))
    await expectUsable(kiosk)
    await expectNothingOnPage(kiosk, made)
    return outcome
  }

  async function search(number) {
    const isLast = number === visits
    const recent = made.filter((plan) => isLast || plan.number > number - VISITS_BETWEEN_SEARCHES)
    for (const [terminal, searched] of kiosks.entries()) {
      await expectNothingLeft(searched, recent, [temporary, office.sharedFolder])
      expect(audited(searched, 'terminal.bug')).toEqual([])
      // The watchdog would otherwise hide a page that hangs by itself.
      const crashes = made.filter((plan) => plan.terminal === terminal && plan.ending === 'crash').map(() => 'crash')
      expect(audited(searched, 'page.fault').map(({ outcome }) => outcome)).toEqual(crashes)
    }
    const stored = await expectNoDuplicates(sandbox, made)
    if (isLast) for (const [store, size] of Object.entries(stored)) counts[`stored: ${store}`] = size
    console.log(`${number} of ${visits} visits clean, ${Math.round((performance.now() - startedAtMs) / 1000)} s`)
  }

  try {
    for (let terminal = 0; terminal < TERMINAL_COUNT; terminal++) await openTerminal(terminal)
    for (let number = 1; number <= visits; number++) {
      const plan = planVisit(seed, number)
      try {
        const outcome = await visit(plan)
        if (plan.triesElsewhere && outcome !== 'confirmed') await visit(planSecondTry(plan))
        if (number === visits || number % VISITS_BETWEEN_SEARCHES === 0) await search(number)
      } catch (error) {
        console.log(`Failed at visit ${number} of seed ${seed}: ${JSON.stringify(plan)}`)
        console.log(`To repeat: npm run soak -- --seed ${seed} --visits ${number}`)
        console.log('The end of that terminal’s log:', audited(kiosk).slice(-10))
        // The fixture knows only the first page, which a crash may have taken.
        await kiosk.page
          .screenshot({ path: test.info().outputPath('last-screen.png'), timeout: 3000 })
          .catch(() => undefined)
        throw error
      }
    }
  } finally {
    report(counts)
    for (const { connection, app } of kiosks) {
      await connection?.close()
      await app.close()
    }
    for (const display of displays) await display.stop()
  }
  return counts
}
