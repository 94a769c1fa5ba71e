// npm run soak [-- --visits N --seed S]    The endurance test of tests/e2e/soak.spec.js, at full length.
import { parseArgs } from 'node:util'
import { inModules, stop } from './lib/process.js'
import { build, runWithDisplay, setUp } from './lib/setup.js'

const USAGE = 'Usage: npm run soak [-- --visits N --seed S], where N and S are whole numbers above zero.'

function readOptions() {
  const options = { visits: { type: 'string', default: '500' }, seed: { type: 'string', default: '1' } }
  try {
    const { values } = parseArgs({ options })
    return Object.values(values).every((value) => /^[1-9]\d{0,8}$/.test(value)) ? values : stop(USAGE)
  } catch {
    return stop(USAGE)
  }
}

const { visits, seed } = readOptions()
setUp(['xclip'])
build()
runWithDisplay(process.execPath, [inModules('playwright', 'cli.js'), 'test', 'soak.spec.js'], {
  SOAK_VISITS: visits,
  SOAK_SEED: seed,
})
