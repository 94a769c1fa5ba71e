// An X display of the test's own with a window manager, for real key presses and for what is really on the screen.
import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, startDisplay, test as base } from 'dgitl-kiosk/testing'

export const SCREEN = { width: 1280, height: 800 }

/** Xvfb keeps the screen in an XWD file: a header, a colour table, then four bytes a pixel. */
function countColours(path) {
  const dump = readFileSync(path)
  const colours = new Set()
  for (let at = dump.readUInt32BE(0) + dump.readUInt32BE(76) * 12; at < dump.length; at += 4) {
    colours.add(dump.readUIntLE(at, 3))
  }
  return colours.size
}

async function startDesktop(folder) {
  mkdirSync(folder)
  const display = await startDisplay({ ...SCREEN, args: ['-nocursor', '-fbdir', folder] })
  const { env } = display
  const manager = spawn('openbox', [], { env: { ...process.env, ...env, HOME: folder }, stdio: 'ignore' })

  async function xdotool(...args) {
    const { stdout } = await promisify(execFile)('xdotool', args.map(String), { env: { ...process.env, ...env } })
    return stdout.trim()
  }
  await expect(() => xdotool('get_num_desktops')).toPass({ timeout: 15_000 })

  return {
    env,
    xdotool,
    press: (...keys) => xdotool('key', '--delay', 40, ...keys),
    /** Ids of the application windows on show. */
    windows: async () => (await xdotool('search', '--onlyvisible', '--class', '.').catch(() => '')).match(/\d+/g) ?? [],
    /** One for a blank screen, hundreds for a page. */
    colours: () => countColours(join(folder, 'Xvfb_screen0')),
    async stop() {
      if (manager.kill()) await once(manager, 'exit')
      await display.stop()
    },
  }
}

/** Name `desktop` before `launch`, so that it outlives the app, and launch with `{ env: desktop.env }`. */
export const test = base.extend({
  async desktop({ folder }, use) {
    const desktop = await startDesktop(join(folder, 'desktop'))
    await use(desktop)
    await desktop.stop()
  },
})
