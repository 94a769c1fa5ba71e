import { type ChildProcess, spawn } from 'node:child_process'
import { join } from 'node:path'
import { resolveElectron } from '../../../scripts/lib/electron-runtime.js'
import { projectRoot } from '../../../scripts/lib/process.js'
import { end, endWithThisProcess, firstLine, isAlive } from '../child.js'
import { sandboxControl, type SandboxControl } from './control.js'

export interface SandboxAddress {
  /** The backend's, for the config's `backend.url`. */
  url: string
  /** The card gateway's, for the config's `payments.gatewayOrigins`. */
  gatewayOrigin: string
}

export interface Sandbox extends SandboxAddress, SandboxControl {
  /** Ends the process at once, as a power cut would. */
  stop: () => Promise<void>
  /** After `stop()`, brings it back with the same data and on the same ports. */
  start: () => Promise<SandboxAddress>
  isRunning: () => boolean
}

const parseAddress: (line: string) => SandboxAddress = JSON.parse

/** Starts the sandbox in a process of its own, on free loopback ports. The caller stops it. */
export async function spawnSandbox(dataFolder: string): Promise<Sandbox> {
  let running: ChildProcess
  async function start() {
    // It needs node:sqlite, which the Node inside Electron is sure to have.
    const child = spawn(
      resolveElectron().executable,
      [join(projectRoot, 'out/main/sandbox.js'), '--data', dataFolder],
      {
        env: { ...process.env, ELECTRON_RUN_AS_NODE: '1', NODE_NO_WARNINGS: '1' },
        stdio: ['ignore', 'pipe', 'inherit'],
      },
    )
    running = child
    endWithThisProcess(child)
    const line = await firstLine(child)
    if (!line) throw new Error('The sandbox did not start. What it printed above says why.')
    return parseAddress(line)
  }
  const address = await start()
  return {
    ...address,
    ...sandboxControl(address.url),
    start,
    stop: () => end(running, 'SIGKILL'),
    isRunning: () => isAlive(running),
  }
}
