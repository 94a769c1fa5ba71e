import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { expect, test } from 'dgitl-kiosk/testing'
import { resolveElectron } from '../../scripts/lib/electron-runtime.js'
import { projectRoot } from '../../scripts/lib/process.js'

/** A real compositor. The test's own X server stands for the desktop's XWayland. */
async function startWayland(folder) {
  const runtime = join(folder, 'runtime')
  mkdirSync(runtime, { mode: 0o700 })
  const args = ['--backend=headless-backend.so', '--shell=kiosk-shell.so', '--socket=wayland-0', '--no-config']
  const weston = spawn('weston', args, { env: { ...process.env, XDG_RUNTIME_DIR: runtime }, stdio: 'ignore' })
  await once(weston, 'spawn')
  await expect.poll(() => existsSync(join(runtime, 'wayland-0'))).toBe(true)
  return {
    env: { XDG_RUNTIME_DIR: runtime, WAYLAND_DISPLAY: 'wayland-0', XDG_SESSION_TYPE: 'wayland' },
    stop: () => weston.kill(),
  }
}

const output = (command, ...args) =>
  promisify(execFile)(command, args).then(
    ({ stdout }) => stdout.trim(),
    () => '',
  )

test('a counter started on Wayland with no switches opens its window on X11', async ({ folder }) => {
  const wayland = await startWayland(folder)
  const electron = resolveElectron()
  const config = join(folder, 'terminal.json')
  writeFileSync(config, JSON.stringify({ mode: 'counter', backend: 'sandbox' }))
  const switches = electron.args.filter((argument) => !argument.startsWith('--ozone-platform'))
  const profile = `--user-data-dir=${join(folder, 'profile')}`
  const env = { ...process.env, ...wayland.env, DGITL_CONFIG: config }
  const app = spawn(electron.executable, [projectRoot, ...switches, profile], { env, stdio: 'ignore' })
  const exited = once(app, 'exit')

  // The window is that of the process that was started, which is the one that a supervisor watches.
  const itsX11Windows = () => output('xdotool', 'search', '--onlyvisible', '--pid', String(app.pid))
  try {
    await expect.poll(itsX11Windows, { timeout: 40_000 }).not.toBe('')
  } finally {
    app.kill()
    await exited.finally(wayland.stop)
  }
  expect(await exited).toEqual([0, null])
})
