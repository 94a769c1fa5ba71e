// A real X server with two outputs and a window manager. Electron does not see the monitors that Xvfb can imitate.
import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { drivePortal, expect } from 'dgitl-kiosk/testing'
import { test as base } from './fixture.js'

export const CLERKS = { x: 0, y: 0, width: 1368, height: 768 }
export const CITIZENS = { x: 1368, y: 0, width: 1280, height: 800 }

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

const modeOf = ({ width, height }) => `desk-${width}x${height}`

async function startMonitors(folder) {
  mkdirSync(folder)
  const config = join(folder, 'xorg.conf')
  writeFileSync(config, XORG_CONFIG)
  const files = ['-config', config, '-configdir', folder, '-logfile', join(folder, 'xorg.log')]
  const server = spawn('Xorg', ['-displayfd', '1', '-nolisten', 'tcp', '-noreset', '-nocursor', ...files], {
    stdio: ['ignore', 'pipe', 'ignore'],
  })
  const [number] = await once(server.stdout, 'data', { signal: AbortSignal.timeout(20_000) })
  const env = { DISPLAY: `:${parseInt(number)}`, XDG_SESSION_TYPE: 'x11' }
  const options = { env: { ...process.env, ...env, HOME: folder } }
  const run = async (program, ...args) => (await promisify(execFile)(program, args.map(String), options)).stdout.trim()

  async function arrange(...args) {
    await run('xrandr', ...args)
    // Only a query makes the server look again at what is connected.
    await run('xrandr')
  }
  const plugIn = () => arrange('--output', 'DUMMY1', '--mode', modeOf(CITIZENS), '--right-of', 'DUMMY0')
  for (const [index, monitor] of [CLERKS, CITIZENS].entries()) {
    const timing = (size) => [size, size + 8, size + 16, size + 24]
    await run('xrandr', '--newmode', modeOf(monitor), 66, ...timing(monitor.width), ...timing(monitor.height))
    await run('xrandr', '--addmode', `DUMMY${index}`, modeOf(monitor))
  }
  await arrange('--output', 'DUMMY0', '--primary', '--mode', modeOf(CLERKS))
  await plugIn()

  const manager = spawn('openbox', [], { ...options, stdio: 'ignore' })
  const xdotool = (...args) => run('xdotool', ...args)
  await expect(() => xdotool('get_num_desktops')).toPass({ timeout: 15_000 })

  return {
    env,
    xdotool,
    plugIn,
    unplug: () => arrange('--output', 'DUMMY1', '--off'),
    /** How many colours a monitor really shows: one for a blank screen, hundreds for a page. */
    colours: async ({ x, y, width, height }) =>
      Number(await run('import', '-window', 'root', '-crop', `${width}x${height}+${x}+${y}`, '-format', '%k', 'info:')),
    /** With `DGITL_SCREENSHOTS` naming a folder, saves both monitors there. */
    async photograph(name) {
      const { DGITL_SCREENSHOTS: pictures } = process.env
      if (pictures) await run('import', '-window', 'root', join(pictures, `counter-${name}.png`))
    },
    async stop() {
      for (const child of [manager, server]) if (child.kill()) await once(child, 'exit')
    },
  }
}

export const test = base.extend({
  async monitors({ folder }, use) {
    const monitors = await startMonitors(join(folder, 'monitors'))
    await use(monitors)
    await monitors.stop()
  },

  /** A counter on both monitors. Each side is driven as the kit's portal is, and has its `windowId`. */
  async counter({ monitors, launch }, use) {
    const kiosk = await launch({ mode: 'counter', citizenDisplay: true }, { env: monitors.env, trace: false })
    const { app, profile } = kiosk
    await expect.poll(() => app.windows()).toHaveLength(2)
    async function sideOf(portal) {
      const windowId = await (await app.browserWindow(portal.page)).evaluate(({ id }) => id)
      return { ...portal, app, profile, windowId }
    }
    const citizen = await sideOf(await drivePortal(app.windows()[1]))
    await use({ clerk: await sideOf(kiosk), citizen })
    expect(citizen.problems, "uncaught errors and policy violations in the citizen's page").toEqual([])
  },
})
