// The real launcher.ps1 on PowerShell 7, in front of the app that is built for Linux.
import assert from 'node:assert/strict'
import { scryptSync } from 'node:crypto'
import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { resolveElectron } from '../../scripts/lib/electron-runtime.js'
import { projectRoot } from '../../scripts/lib/process.js'
import { STAFF_PIN } from '../support/staff-pin.js'
import { builderConfig, scratch, start } from './support.js'

const forShell = (words) => words.map((word) => `'${word}'`).join(' ')

/** Lays out a package as electron-builder.yml says, and gives the command that its .cmd file would run. */
function install(name, program) {
  const folder = join(scratch, 'Program Files', name)
  for (const { from, to } of builderConfig.win.extraFiles) cpSync(from, join(folder, to), { recursive: true })
  // As on Windows, the program gets no input.
  const wrapper = `#!/bin/sh\nexec ${forShell(program)} "$@" </dev/null\n`
  writeFileSync(join(folder, `${builderConfig.executableName}.exe`), wrapper, { mode: 0o755 })
  const line = readFileSync(join(folder, 'bin', 'dgitl-kiosk.cmd'), 'ascii')
  const [, switches, script] = /powershell\.exe" (.*) "%~dp0(.*)" %\*/.exec(line)
  return ['pwsh', ...switches.split(' '), join(folder, 'bin', script)]
}

const electron = resolveElectron()
const app = install('app', [electron.executable, projectRoot, ...electron.args])
const ECHO = 'console.log(JSON.stringify({ words: process.argv.slice(1), secret: process.env.DGITL_SECRET }))'
const echo = install('echo', [process.execPath, '-e', ECHO, '--'])

const env = {
  PATH: process.env.PATH,
  HOME: scratch,
  TERM: 'vt100',
  POWERSHELL_TELEMETRY_OPTOUT: '1',
  POWERSHELL_UPDATECHECK: 'Off',
  // A Windows console is not UTF-8 either.
  LANG: 'en_US.ISO-8859-1',
}

/** Without `piped` the input stays open, so that a launcher which reads it needlessly hangs. */
function run([command, ...first], words, piped, variables) {
  const { input, ended } = start(command, [...first, ...words], { env: { ...env, ...variables } })
  if (piped !== undefined) input.end(piped)
  return ended
}

/** Answers each question on a terminal. What the terminal showed is in `stdout`. */
async function type(launcher, words, answers) {
  const args = ['--quiet', '--return', '--command', forShell([...launcher, ...words]), '/dev/null']
  const { input, ended, waitToSee } = start('script', args, { env: { ...env, LC_ALL: 'C.UTF-8' } })
  for (const [question, keys] of Object.entries(answers)) {
    await waitToSee(question)
    input.write(`${keys}\r`)
  }
  return ended
}

function assertHashOfPin({ status, stdout }) {
  assert.equal(status, 0, stdout)
  const [, salt, key] = /scrypt1:(\w{32}):(\w{64})/.exec(stdout)
  const cost = { N: 2 ** 15, r: 8, p: 3, maxmem: 2 ** 26 }
  assert.equal(scryptSync(STAFF_PIN, Buffer.from(salt, 'hex'), 32, cost).toString('hex'), key)
}

test('the script is ASCII, for Windows PowerShell 5.1', () => {
  assert.doesNotMatch(readFileSync(app.at(-1), 'latin1'), /[^\n -~]/)
})

test("the app's exit code and Romanian letters come through, each on its own stream", async () => {
  const path = join(scratch, 'ghișeul 1.json')
  const missing = await run(app, ['--check-config', path])
  assert.deepEqual([missing.status, missing.stdout], [2, ''])
  assert.match(missing.stderr, /fișierul nu există/)

  cpSync('resources/examples/training.json', path)
  const valid = await run(app, ['--check-config', path])
  assert.equal(valid.status, 0)
  assert.ok(valid.stdout.endsWith(`${path}: configurația este validă.\n`), valid.stdout)
  assert.equal((await run(app, ['--status', '--config', path])).status, 5)
})

test('arguments arrive as they were given', async () => {
  const words = ['--config=C:\\a b\\t.json', 'C:\\My logs\\', 'say \\"hi"', '', '$HOME;x', '-File', '--out', '-v']
  assert.deepEqual(JSON.parse((await run(echo, words)).stdout), { words })
})

test('no secret is awaited for --help, or when DGITL_SECRET has it', async () => {
  assert.match((await run(app, ['--hash-pin', '--help'])).stdout, /bin\\dgitl-kiosk\.cmd/)
  assertHashOfPin(await run(app, ['--hash-pin'], undefined, { DGITL_SECRET: STAFF_PIN }))
})

test('a piped secret reaches the app', async () => {
  assertHashOfPin(await run(app, ['--hash-pin'], `\ufeff${STAFF_PIN}\r\n`))
  const { stdout } = await run(echo, ['--check-backend', '123'], ' pă"rolă$ \r\n')
  assert.deepEqual(JSON.parse(stdout), { words: ['--check-backend', '123'], secret: ' pă"rolă$ ' })
})

test('an empty secret is refused', async () => {
  const ending = await run(echo, ['--hash-pin'], '\r\n')
  assert.deepEqual(ending, { status: 2, stdout: '', stderr: 'No PIN or password was given.\n' })
})

test('a new PIN is asked for twice, can be corrected, and is not shown', async () => {
  const shown = await type(app, ['--hash-pin'], { 'New PIN: ': `${STAFF_PIN}9\x7f`, 'Again: ': STAFF_PIN })
  assertHashOfPin(shown)
  assert.doesNotMatch(shown.stdout, new RegExp(STAFF_PIN))
})

test('two different PINs are refused', async () => {
  const { status, stdout } = await type(app, ['--hash-pin'], { 'New PIN: ': STAFF_PIN, 'Again: ': '738291' })
  assert.equal(status, 2)
  assert.match(stdout, /not confirmed/)
})

test('a password is asked for once', async () => {
  const { stdout } = await type(echo, ['--check-backend', '123'], { 'test account: ': 'Pară 1' })
  assert.match(stdout, /"secret":"Pară 1"/)
})
