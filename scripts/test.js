// npm test                    everything
// npm test -- node [filter]   unit and integration tests (vitest)
// npm test -- e2e [filter]    the built app in Electron (Playwright)
import { inModules, run } from './lib/process.js'
import { build, runWithDisplay, setUp } from './lib/setup.js'
import { TEST_PACKAGES } from './lib/system-packages.js'

const [first, ...rest] = process.argv.slice(2)
const [only, filters] = first === 'node' || first === 'e2e' ? [first, rest] : [undefined, process.argv.slice(2)]
const electron = setUp(TEST_PACKAGES)

if (only !== 'e2e') {
  // On Electron's own Node: it is the one that ships, and it has node:sqlite.
  run(electron.executable, [inModules('vitest', 'vitest.mjs'), 'run', ...filters], { ELECTRON_RUN_AS_NODE: '1' })
}
if (only !== 'node') {
  build()
  runWithDisplay(process.execPath, [inModules('playwright', 'cli.js'), 'test', ...filters])
}
