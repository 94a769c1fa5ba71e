// Endurance. `npm run soak` runs this same test at length, through SOAK_VISITS and SOAK_SEED.
import { expect, test } from 'dgitl-kiosk/testing'
import { soak } from '../soak/run.js'

const SHORT_RUN = { seed: 277_696, visits: 4 }
const { SOAK_SEED, SOAK_VISITS } = process.env
const run = SOAK_VISITS ? { seed: Number(SOAK_SEED), visits: Number(SOAK_VISITS) } : SHORT_RUN

test(`${run.visits} visits of seed ${run.seed} leave no stuck screen, marker or duplicate`, async ({
  launch,
  sandbox,
  folder,
}) => {
  test.setTimeout(60_000 + run.visits * 20_000)
  const counts = await soak({ launch, sandbox, folder }, run)
  if (run !== SHORT_RUN) return

  // A change to the plan changes what a seed draws; the short run then needs another.
  const done = Object.keys(counts).join('\n')
  for (const wanted of [
    /crash.*gateway open/,
    /logout in the middle/,
    /filing, again at the other terminal: (confirmed|found)/,
    /savedCard, again at the other terminal: warned/,
    /(gateway|savedCard).*: (confirmed|accepted)/,
    /declined after a warning/,
  ]) {
    expect(done).toMatch(wanted)
  }
  expect(counts['stored: forms']).toBeGreaterThan(0)
})
