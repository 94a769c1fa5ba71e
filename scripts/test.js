// npm test                    everything
// npm test -- node [filter]   unit, integration and component tests (vitest)
// npm test -- e2e [filter]    the built app in Electron (Playwright)
// npm test -- portable        those that need no Debian tool, on any system
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { inModules, projectRoot } from './lib/process.js'
import { build, setUp } from './lib/setup.js'
import { DISPLAY_PACKAGES, TEST_PACKAGES } from './lib/system-packages.js'

const isPortable = process.argv[2] === 'portable'
const asked = process.argv.slice(isPortable ? 3 : 2)
const [first, ...rest] = asked
const [only, filters] = first === 'node' || first === 'e2e' ? [first, rest] : [undefined, asked]
if (isPortable) process.env.DGITL_PORTABLE = '1'
const electron = setUp(isPortable ? [] : [...DISPLAY_PACKAGES, ...TEST_PACKAGES])

/** Resolves to whether the command passed and, where `hold` kept it from the terminal, to what it printed. */
async function start(command, args, { env, hold = false } = {}) {
  const child = spawn(command, [...args, ...filters], {
    cwd: projectRoot,
    env: { ...process.env, ...env },
    stdio: hold ? ['ignore', 'pipe', 'pipe'] : 'inherit',
  })
  const printed = []
  for (const stream of [child.stdout, child.stderr]) stream?.on('data', (chunk) => printed.push(chunk))
  const [status] = await once(child, 'close')
  return { passed: status === 0, printed: Buffer.concat(printed) }
}

// On Electron's own Node: it is the one that ships, and it has node:sqlite.
function vitest(hold) {
  // A line for each test that passed would push Playwright's failures out of the end of the log.
  const args = [inModules('vitest', 'vitest.mjs'), 'run', ...(hold ? ['--reporter=dot'] : [])]
  return start(electron.executable, args, { env: { ELECTRON_RUN_AS_NODE: '1' }, hold })
}
const playwright = () => start(process.execPath, [inModules('playwright', 'cli.js'), 'test'])

if (only !== 'node') build()
// End-to-end tests often wait, so vitest runs at the same time. Its output is printed after theirs.
const runs = await Promise.all([...(only === 'node' ? [] : [playwright()]), ...(only === 'e2e' ? [] : [vitest(!only)])])
for (const { printed } of runs) process.stdout.write(printed)
if (!runs.every(({ passed }) => passed)) {
  if (!only) console.error(`\nFailed: ${['Playwright', 'vitest'].filter((_, at) => !runs[at].passed).join(' and ')}`)
  process.exitCode = 1
}
