// A start that goes wrong ends on a screen, or in a failure that names its cause.
import { spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { accounts, expect, test } from 'dgitl-kiosk/testing'
import { resolveElectron } from '../../scripts/lib/electron-runtime.js'
import { projectRoot } from '../../scripts/lib/process.js'
import { audited } from '../support/faults.js'

const electron = resolveElectron()

/** Real file systems, mounted over the folder `$1`. */
const DISKS = {
  full: 'mount -t tmpfs -o size=4k,nr_inodes=2 disk "$1" && head -c 4096 /dev/zero >"$1/filler"',
  'read-only': 'mount -t tmpfs -o ro disk "$1"',
}

/** A program that runs the app with `disk` over `target`, in a mount namespace of its own. */
function appOnDisk(folder, disk, target) {
  mkdirSync(target, { recursive: true })
  const path = join(folder, 'app-on-disk')
  const inside = `${DISKS[disk]} && shift && exec "$@"`
  const app = `'${electron.executable}' '${projectRoot}' --no-sandbox --disable-gpu`
  writeFileSync(path, `#!/bin/sh\nexec unshare -rm sh -c '${inside}' sh '${target}' ${app} "$@"\n`, { mode: 0o755 })
  return path
}

function runToItsEnd(program, args, profile, env = {}) {
  const options = { env: { ...process.env, DGITL_CONFIG: '', ...env }, encoding: 'utf8', timeout: 30_000 }
  return spawnSync(program, [...args, `--user-data-dir=${profile}`], options)
}

for (const disk of Object.keys(DISKS)) {
  test(`on a ${disk} disk the portal opens, and a citizen signs in`, async ({ launch, folder }) => {
    const kiosk = await launch({}, { executable: appOnDisk(folder, disk, join(folder, 'profile')) })
    await kiosk.signIn(accounts.debtor)
    await expect(kiosk.page.getByRole('button', { name: 'Deconectare' })).toBeVisible()
  })
}

test('a temporary folder that cannot be written is named, and the exit is a failure', ({ folder }) => {
  const temporary = join(folder, 'temporary')
  const ended = runToItsEnd(appOnDisk(folder, 'read-only', temporary), [], join(folder, 'profile'), {
    TMPDIR: temporary,
  })
  expect(ended.status).toBe(1)
  expect(ended.stderr).toContain(`${temporary} cannot be written (EROFS)`)
})

test('a second start on the same profile leaves the first running', async ({ launch }) => {
  const kiosk = await launch()
  expect(runToItsEnd(electron.executable, [projectRoot, ...electron.args], kiosk.profile).status).toBe(0)
  await expect(kiosk.page.getByLabel('CNP sau CUI')).toBeVisible()
  expect(audited(kiosk, 'terminal.started')).toHaveLength(1)
})

test('an error after the window has opened is named and logged, and the exit is a failure', ({ folder }) => {
  const [app, profile] = [join(folder, 'app'), join(folder, 'profile')]
  mkdirSync(app)
  symlinkSync(join(projectRoot, 'out'), join(app, 'out'))
  writeFileSync(join(app, 'package.json'), JSON.stringify({ name: 'broken', version: '1.0.0', main: 'main.mjs' }))
  writeFileSync(
    join(app, 'main.mjs'),
    `import { ipcMain } from 'electron'
    ipcMain.handle = () => { throw new Error('No handler can be added') }
    await import('./out/main/index.js')`,
  )

  const ended = runToItsEnd(electron.executable, [app, ...electron.args], profile)
  expect(ended.status).toBe(1)
  expect(ended.stderr).toContain('No handler can be added')
  expect(audited({ profile }, 'terminal.stopped')).toMatchObject([{ outcome: 'load-failed' }])
})

test('the end of a Windows session, which kills the app at once, is not counted as a crash', async ({ launch }) => {
  const kiosk = await launch({}, { trace: false })
  const metrics = () => readFileSync(join(kiosk.profile, 'health.prom'), 'utf8')
  await kiosk.signIn(accounts.debtor)
  await expect.poll(metrics).toMatch(/visits_total\{.*\} 1/)
  const exited = once(kiosk.app.process(), 'exit')
  // As Electron answers WM_ENDSESSION: every window hears of it, and the process ends with no `before-quit`.
  await kiosk.app.evaluate(({ BrowserWindow }) => {
    setTimeout(() => {
      for (const window of BrowserWindow.getAllWindows()) window.emit('session-end', { reasons: ['shutdown'] })
      process.kill(process.pid, 'SIGKILL')
    }, 100)
  })
  await exited
  expect(audited(kiosk, 'terminal.stopped')).toMatchObject([{ outcome: 'session-end' }])

  const next = await launch({}, { trace: false })
  await expect.poll(metrics).toMatch(/in_service\{.*\} 1/)
  await expect.poll(metrics).toMatch(new RegExp(`process_id\\{.*\\} ${next.app.process().pid}`))
  expect(metrics()).toMatch(/crashes_total\{.*\} 0/)
  expect(metrics()).toMatch(/visits_total\{.*\} 1/)
})
