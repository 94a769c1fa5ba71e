// A real X server with two outputs and a window manager. Electron does not see the monitors that Xvfb can imitate.
import { execFile, spawn } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { end, endWithThisProcess, firstLine } from './child.js'
import { playwright } from './playwright.js'
import { needPrograms } from './tools.js'

export interface Bounds {
  x: number
  y: number
  width: number
  height: number
}

export interface Monitors {
  /** Sends a program to these monitors. */
  env: Record<string, string>
  /** The cable of the citizen's monitor. */
  unplug: () => Promise<void>
  plugIn: () => Promise<void>
  /** Runs a program on these monitors, and gives what it printed. */
  run: (program: string, ...args: (string | number)[]) => Promise<string>
  /** Real key presses and clicks, through the window manager. */
  xdotool: (...args: (string | number)[]) => Promise<string>
  /** How many colours a monitor really shows: one for a blank screen, hundreds for a page. It needs ImageMagick. */
  colours: (monitor: Bounds) => Promise<number>
  /** With `DGITL_SCREENSHOTS` naming a folder, saves both monitors there. It needs ImageMagick. */
  photograph: (name: string) => Promise<void>
  stop: () => Promise<void>
}

export const CLERKS: Bounds = { x: 0, y: 0, width: 1368, height: 768 }
export const CITIZENS: Bounds = { x: 1368, y: 0, width: 1280, height: 800 }

/** It takes none of the machine's real screens, keyboards or mice. */
const XORG_CONFIG = `
Section "ServerFlags"
  Option "AutoAddDevices" "false"
  Option "AutoAddGPU" "false"
EndSection
Section "Device"
  Identifier "card"
  Driver "dummy"
  VideoRam 32768
EndSection
Section "Screen"
  Identifier "screen"
  Device "card"
  DefaultDepth 24
EndSection
`

const modeOf = ({ width, height }: Bounds) => `desk-${width}x${height}`

/** A counter's two monitors. The caller stops them. */
export async function startMonitors(folder: string): Promise<Monitors> {
  needPrograms('A second display', {
    Xorg: 'xserver-xorg-core xserver-xorg-video-dummy',
    xrandr: 'x11-xserver-utils',
    openbox: 'openbox',
    xdotool: 'xdotool',
  })
  mkdirSync(folder)
  const config = join(folder, 'xorg.conf')
  writeFileSync(config, XORG_CONFIG)
  const files = ['-config', config, '-configdir', folder, '-logfile', join(folder, 'xorg.log')]
  const server = spawn('Xorg', ['-displayfd', '1', '-nolisten', 'tcp', '-noreset', '-nocursor', ...files], {
    stdio: ['ignore', 'pipe', 'ignore'],
  })
  endWithThisProcess(server)
  const number = await firstLine(server)
  if (!number) throw new Error('Xorg ended before it opened a display. Is xserver-xorg-video-dummy installed?')
  const env = { DISPLAY: `:${number}`, XDG_SESSION_TYPE: 'x11' }
  const options = { env: { ...process.env, ...env, HOME: folder } }
  const run: Monitors['run'] = async (program, ...args) =>
    (await promisify(execFile)(program, args.map(String), options)).stdout.trim()

  async function arrange(...args: string[]) {
    await run('xrandr', ...args)
    // Only a query makes the server look again at what is connected.
    await run('xrandr')
  }
  const plugIn = () => arrange('--output', 'DUMMY1', '--mode', modeOf(CITIZENS), '--right-of', 'DUMMY0')
  for (const [index, monitor] of [CLERKS, CITIZENS].entries()) {
    const timing = (size: number) => [size, size + 8, size + 16, size + 24]
    await run('xrandr', '--newmode', modeOf(monitor), 66, ...timing(monitor.width), ...timing(monitor.height))
    await run('xrandr', '--addmode', `DUMMY${index}`, modeOf(monitor))
  }
  await arrange('--output', 'DUMMY0', '--primary', '--mode', modeOf(CLERKS))
  await plugIn()

  const manager = spawn('openbox', [], { ...options, stdio: 'ignore' })
  endWithThisProcess(manager)
  const xdotool: Monitors['xdotool'] = (...args) => run('xdotool', ...args)
  await playwright.expect(() => xdotool('get_num_desktops')).toPass({ timeout: 15_000 })

  return {
    env,
    run,
    xdotool,
    plugIn,
    unplug: () => arrange('--output', 'DUMMY1', '--off'),
    colours: async ({ x, y, width, height }) =>
      Number(await run('import', '-window', 'root', '-crop', `${width}x${height}+${x}+${y}`, '-format', '%k', 'info:')),
    async photograph(name) {
      const { DGITL_SCREENSHOTS: pictures } = process.env
      if (pictures) await run('import', '-window', 'root', join(pictures, `counter-${name}.png`))
    },
    async stop() {
      for (const child of [manager, server]) await end(child, 'SIGTERM')
    },
  }
}
