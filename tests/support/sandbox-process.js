import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { resolveElectron } from '../../scripts/lib/electron-runtime.js'
import { projectRoot } from '../../scripts/lib/process.js'
import { sandboxControl } from './sandbox.js'

/** The built sandbox in a process of its own. After `stop()`, `start()` brings it back on the same ports. */
export async function spawnSandbox(dataFolder) {
  let child
  async function start() {
    child = spawn(resolveElectron().executable, [join(projectRoot, 'out/main/sandbox.js'), '--data', dataFolder], {
      env: { ...process.env, ELECTRON_RUN_AS_NODE: '1', NODE_NO_WARNINGS: '1' },
      stdio: ['ignore', 'pipe', 'inherit'],
    })
    const exited = once(child, 'exit').then(() => [])
    const [firstLine] = await Promise.race([once(createInterface(child.stdout), 'line'), exited])
    if (!firstLine) throw new Error('The sandbox did not start. Has `npm run build` been run?')
    return JSON.parse(firstLine)
  }
  const isRunning = () => child.exitCode === null && child.signalCode === null
  async function stop() {
    if (isRunning()) await Promise.all([once(child, 'exit'), child.kill('SIGKILL')])
  }
  const address = await start()
  return { ...address, ...sandboxControl(address.url), start, stop, isRunning }
}
