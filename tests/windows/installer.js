// The installer and the .cmd file under Wine. Each test starts from where the last one left it.
import assert from 'node:assert/strict'
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs'
import { basename } from 'node:path'
import { test } from 'node:test'
import { setTimeout } from 'node:timers/promises'
import { DEADLINE_MS } from './support.js'
import { buildInstaller } from './template.js'
import { makeHelper, onC, takeRecord, wine } from './wine.js'

const TRY_AGAIN_LATER = 1618
const [CANCEL, RETRY] = [2, 4]
const FOLDER = 'C:\\Program Files\\dgitl-kiosk'
const inFolder = (name) => onC('Program Files', 'dgitl-kiosk', name)
const installed = () => existsSync(inFolder('version.txt')) && readFileSync(inFolder('version.txt'), 'utf8')

const [first, second] = [await buildInstaller('1.0.0'), await buildInstaller('2.0.0')]

/** Runs a program from a batch file, because Linux would keep only the last eight bits of its exit code. */
async function setUp(program, switches = '') {
  writeFileSync(onC('run.cmd'), `@start /wait C:\\${basename(program)} ${switches}\r\n@echo code %errorlevel%\r\n`)
  const { stdout } = await wine('cmd', '/c', 'C:\\run.cmd').ended
  return Number(/code (\d+)/.exec(stdout)[1])
}

/** Without _?= an uninstaller leaves the work to a copy of itself, and exits at once. */
function uninstall(switches) {
  cpSync(inFolder('Uninstall dgitl-kiosk.exe'), onC('remove.exe'))
  return setUp('remove.exe', `${switches} _?=${FOLDER}`)
}

async function startApp(context) {
  const { input, ended, waitToSee } = wine(`${FOLDER}\\dgitl-kiosk.exe`)
  let asked = 0
  async function assertAlive() {
    input.write(`echo alive ${++asked}\r\n`)
    await waitToSee(`alive ${asked}`)
  }
  function stop() {
    input.end()
    return ended
  }
  context.after(stop)
  await assertAlive()
  return { assertAlive, stop }
}

async function answer(defines) {
  await wine(makeHelper('answer', onC('answer.exe'), defines)).ended
  return takeRecord()
}

test('a first silent install goes ahead', async () => {
  assert.equal(await setUp(first, '/S'), 0)
  assert.equal(installed(), '1.0.0')
})

test('silent runs leave a running app alone, and ask to be tried later', async (context) => {
  const app = await startApp(context)
  assert.equal(await uninstall('/S'), TRY_AGAIN_LATER)
  // An uninstaller from an earlier release would end the app, so it must not even be started.
  cpSync(inFolder('Uninstall dgitl-kiosk.exe'), onC('kept.exe'))
  context.after(() => cpSync(onC('kept.exe'), inFolder('Uninstall dgitl-kiosk.exe')))
  makeHelper('recorder', inFolder('Uninstall dgitl-kiosk.exe'), { STATUS: 0 })
  assert.equal(await setUp(second, '/S'), TRY_AGAIN_LATER)
  assert.equal(await setUp(second, '/S /D=C:\\Elsewhere'), TRY_AGAIN_LATER)
  assert.equal(existsSync(onC('recorded.txt')), false)
  assert.equal(installed(), '1.0.0')
  await app.assertAlive()
})

test('a silent upgrade goes ahead once the app has stopped', async () => {
  assert.equal(await setUp(second, '/S'), 0)
  assert.equal(installed(), '2.0.0')
})

test('a person is asked in Romanian to close the app, and can cancel', async (context) => {
  const app = await startApp(context)
  const exitCode = setUp(first)
  assert.match(await answer({ BUTTON: CANCEL }), /^dgitl-kiosk rulează .* încercați din nou\.$/)
  assert.equal(await exitCode, TRY_AGAIN_LATER)
  assert.equal(installed(), '2.0.0')
  await app.assertAlive()
})

test('a silent uninstall goes ahead once the app has stopped', async () => {
  assert.equal(await uninstall('/S'), 0)
  assert.equal(installed(), false)
})

test("a silent upgrade passes on the old uninstaller's refusal, and does not hang", async (context) => {
  await setUp(first, '/S')
  context.after(() => cpSync(onC('kept.exe'), inFolder('Uninstall dgitl-kiosk.exe')))
  makeHelper('recorder', inFolder('Uninstall dgitl-kiosk.exe'), { STATUS: TRY_AGAIN_LATER })
  assert.equal(await setUp(second, '/S'), TRY_AGAIN_LATER)
  assert.match(takeRecord(), /--updated/)
  assert.equal(installed(), '1.0.0')
})

test('a per-user installer, which could skip the check, cannot be built', async () => {
  await assert.rejects(buildInstaller('3.0.0', { perMachine: false }), /Keep nsis\.perMachine on/)
})

test('the .cmd file hands its arguments to PowerShell, and its exit code back', async () => {
  cpSync('resources/windows/bin', onC('My Programs', 'bin'), { recursive: true })
  assert.match(readFileSync(onC('My Programs', 'bin', 'dgitl-kiosk.cmd'), 'latin1'), /^[ -~]+\r\n$/)
  makeHelper('recorder', onC('windows/system32/WindowsPowerShell/v1.0/powershell.exe'), { STATUS: 5 })
  // Wine's `call` turns every failure into 1, so the file is run without it.
  writeFileSync(onC('run.cmd'), '"C:\\My Programs\\bin\\dgitl-kiosk.cmd" --status --config "C:\\a b.json"\r\n')
  assert.equal((await wine('cmd', '/c', 'C:\\run.cmd').ended).status, 5)
  assert.match(takeRecord(), / -File "C:\\My Programs\\bin\\launcher\.ps1" --status --config "C:\\a b\.json"$/)
})

// This comes last, because the installer stays on its last page until Wine is stopped.
test('Retry asks again while the app runs, and installs once it has stopped', async (context) => {
  const app = await startApp(context)
  wine(second).ended.catch(() => undefined)
  await answer({ BUTTON: RETRY })
  assert.match(await answer(), /rulează/)
  assert.equal(installed(), '1.0.0')
  await app.stop()
  await answer({ BUTTON: RETRY })
  const deadline = Date.now() + DEADLINE_MS
  while (installed() !== '2.0.0' && Date.now() < deadline) await setTimeout(200)
  assert.equal(installed(), '2.0.0')
})
