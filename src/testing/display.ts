import { spawn } from 'node:child_process'
import { end, endWithThisProcess, firstLine } from './child.js'

export interface VirtualDisplay {
  /** Sends a program to this display, even from a Wayland session. */
  env: Record<string, string>
  stop: () => Promise<void>
}

export interface DisplayOptions {
  width?: number
  height?: number
  /** Added to Xvfb's command line. */
  args?: string[]
}

/** Starts Xvfb on a free display number. By default the screen fits both orientations of a kiosk. */
export async function startDisplay(options: DisplayOptions = {}): Promise<VirtualDisplay> {
  const { width = 1920, height = 1920, args = [] } = options
  // Without -noreset, the server starts afresh when its last client leaves, and refuses the next one meanwhile.
  const fixed = ['-displayfd', '1', '-nolisten', 'tcp', '-noreset', '-screen', '0', `${width}x${height}x24`]
  const server = spawn('Xvfb', [...fixed, ...args], { stdio: ['ignore', 'pipe', 'ignore'] })
  endWithThisProcess(server)
  const number = await firstLine(server)
  if (!number) throw new Error('Xvfb ended before it opened a display.')
  return {
    env: { DISPLAY: `:${number}`, XDG_SESSION_TYPE: 'x11' },
    stop: () => end(server, 'SIGTERM'),
  }
}
