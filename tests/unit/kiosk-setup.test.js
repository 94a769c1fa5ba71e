// What can be shown of dgitl-kiosk-setup on a scratch folder. `npm run test:machine` shows the rest.
import { execFileSync, spawnSync } from 'node:child_process'
import { appendFileSync, cpSync, mkdirSync, readFileSync, readlinkSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { switchesFor } from '../../scripts/lib/electron-runtime.js'
import { projectRoot } from '../../scripts/lib/process.js'
import { checkMachine } from '../../src/main/staff/machine-check.ts'
import { PROTECTIONS } from '../../src/shared/contract/staff.ts'
import { scratchFolder } from '../support/main.js'

const LINUX = join(projectRoot, 'resources/linux')
const CUPS = 'etc/cups/cupsd.conf'

function machine() {
  const root = scratchFolder()
  for (const folder of ['etc/cups', 'etc/systemd/system']) mkdirSync(join(root, folder), { recursive: true })
  writeFileSync(join(root, CUPS), 'PreserveJobFiles Yes\n', { mode: 0o640 })
  writeFileSync(join(root, 'etc/timezone'), 'Etc/UTC\n')
  symlinkSync('/usr/share/zoneinfo/Etc/UTC', join(root, 'etc/localtime'))
  symlinkSync('/lib/systemd/system/reboot.target', join(root, 'etc/systemd/system/ctrl-alt-del.target'))
  const list = "find . ! -type d -printf '%p %m %l\\n' | sort; find . -type f -exec sha256sum {} + | sort"
  return {
    root,
    setup: (command, ...options) =>
      spawnSync(join(LINUX, 'dgitl-kiosk-setup'), [command, '--root', root, ...options], { encoding: 'utf8' }),
    read: (path) => readFileSync(join(root, path), 'utf8'),
    files: () => execFileSync('sh', ['-c', list], { cwd: root, encoding: 'utf8' }),
  }
}

test('locking twice changes nothing more, and unlocking puts every file back', () => {
  const { root, setup, read, files } = machine()
  const before = files()
  expect(setup('lock')).toMatchObject({ status: 0, stderr: '', stdout: expect.stringContaining('changed: ') })
  expect(readlinkSync(join(root, 'etc/localtime'))).toBe('/usr/share/zoneinfo/Europe/Bucharest')
  expect(readlinkSync(join(root, 'etc/systemd/system/ctrl-alt-del.target'))).toBe('/dev/null')
  expect(read(CUPS)).toMatch(/Yes\n[^]*PreserveJobFiles No\nPreserveJobHistory No\n/)

  const locked = files()
  expect(setup('lock')).toMatchObject({ status: 0, stdout: 'Nothing to change.\n' })
  expect(files()).toBe(locked)

  setup('lock', '--rotate', 'left', '--time-zone', 'Europe/Chisinau', '--time-server', 'ora.example')
  expect(read('etc/X11/xorg.conf.d/90-dgitl-kiosk.conf')).toContain('"CalibrationMatrix" "0 -1 1 1 0 0 0 0 1"')
  expect(read('etc/systemd/timesyncd.conf.d/dgitl-kiosk.conf')).toBe('[Time]\nNTP=ora.example\n')
  setup('lock')
  expect(files()).toBe(locked)

  expect(setup('unlock').status).toBe(0)
  expect(files()).toBe(before)
  expect(setup('unlock')).toMatchObject({ status: 0, stdout: 'Nothing to change.\n' })
})

test('a counter gets no swap and a spool in memory, and nothing else of the lock', () => {
  const { root, setup, read, files } = machine()
  const before = files()
  expect(setup('counter').stdout.match(/(?<=^changed: ).*/gm)).toEqual([
    '/etc/systemd/system/var-spool-cups.mount',
    '/etc/systemd/system/cups.service.d/dgitl-kiosk.conf',
    `/${CUPS}`,
    '/etc/systemd/system/swap.target',
  ])
  expect(readlinkSync(join(root, 'etc/systemd/system/swap.target'))).toBe('/dev/null')
  expect(read(CUPS)).toMatch(/PreserveJobFiles No\nPreserveJobHistory No\n/)
  expect(setup('counter')).toMatchObject({ status: 0, stdout: 'Nothing to change.\n' })
  setup('unlock')
  expect(files()).toBe(before)
})

test('the launcher leaves the app no way to dump its memory', () => {
  const app = scratchFolder()
  writeFileSync(join(app, 'dgitl-kiosk'), '#!/bin/sh\nulimit -Hc\n', { mode: 0o755 })
  cpSync(join(LINUX, 'launcher'), join(app, 'launcher'))
  expect(execFileSync('sh', [join(app, 'launcher')], { encoding: 'utf8' })).toBe('0\n')
})

test('unlocking keeps what the administrator has added to the settings of CUPS', () => {
  const { root, setup, read } = machine()
  setup('lock')
  appendFileSync(join(root, CUPS), 'LogLevel debug\n')
  setup('unlock')
  expect(read(CUPS)).toBe('PreserveJobFiles Yes\nLogLevel debug\n')
})

test.each([
  [['--rotate', 'sideways'], '--rotate takes'],
  [['--rotate'], 'needs a value'],
  [['--volume', '0'], '--volume takes'],
  [['--time-zone', 'Europe/Bucuresti'], 'no time zone'],
  [['--time-zone', '../../../etc/passwd'], '--time-zone takes'],
  [['--time-server', 'a\nb'], '--time-server takes'],
  [['--wait'], 'no option'],
])('lock %j is refused before anything changes', (options, message) => {
  const { setup, files } = machine()
  const before = files()
  expect(setup('lock', ...options)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) })
  expect(files()).toBe(before)
})

test('the command and the staff panel name the same protections', () => {
  expect(readFileSync(join(LINUX, 'setup/protections.sh'), 'utf8')).toContain(`PROTECTIONS='${PROTECTIONS.join(' ')}'`)
})

test('the self-check calls the machine locked only when the command has answered for every protection', async () => {
  const folder = scratchFolder()
  vi.stubEnv('PATH', `${folder}:${process.env.PATH}`)
  onTestFinished(() => vi.unstubAllEnvs())
  function checkWith(states, exitCode) {
    const lines = PROTECTIONS.map((name) => `echo ${name} ${states[name] ?? 'ok'}\n`).join('')
    writeFileSync(join(folder, 'dgitl-kiosk-setup'), `#!/bin/sh\n${lines}exit ${exitCode}\n`, { mode: 0o755 })
    return checkMachine(new AbortController().signal)
  }
  expect(await checkWith({ sound: 'unused' }, 0)).toMatchObject({ verdict: 'good', protections: { off: [] } })
  expect(await checkWith({ swap: 'off' }, 1)).toMatchObject({ verdict: 'bad', protections: { off: ['swap'] } })
  expect(await checkWith({ watchdog: '' }, 0)).toEqual({ verdict: 'bad', finding: 'machineUnknown' })
})

test.each([
  ['Electron 43', ['libEGL.so', 'libGLESv2.so'], false],
  ['Electron 44 and later', [], false],
  ['the fallback', ['libEGL.so', 'libGLESv2.so.2'], true],
])('both launchers turn the GPU off for the fallback Electron alone: %s', (name, libraries, isOff) => {
  const app = scratchFolder()
  for (const library of libraries) writeFileSync(join(app, library), '')
  writeFileSync(join(app, 'dgitl-kiosk'), '#!/bin/sh\necho "$@"\n', { mode: 0o755 })
  cpSync(join(LINUX, 'launcher'), join(app, 'launcher'))
  expect(execFileSync('sh', [join(app, 'launcher')], { encoding: 'utf8' }).includes('--disable-gpu')).toBe(isOff)
  expect(switchesFor(app).includes('--disable-gpu')).toBe(isOff)
})
