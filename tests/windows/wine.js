// A Wine of the tests' own, and the programs that NSIS makes for it.
import { execFileSync, spawnSync } from 'node:child_process'
import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { after } from 'node:test'
import { DEADLINE_MS, scratch, start } from './support.js'

const env = {
  ...process.env,
  LC_ALL: 'C.UTF-8',
  WINEPREFIX: join(scratch, 'wine'),
  WINEDEBUG: '-all',
  // Wine downloads neither Mono nor Gecko, adds nothing to the host's menus, and takes a test's powershell.exe.
  WINEDLLOVERRIDES: 'mscoree,mshtml,winemenubuilder.exe=;powershell.exe=n,b',
}

export const onC = (...path) => join(env.WINEPREFIX, 'drive_c', ...path)
export const wine = (...args) => start('wine', args, { env, cwd: onC() })

execFileSync('wine', ['wineboot', '--init'], { env, stdio: 'ignore', timeout: 5 * DEADLINE_MS })
// While this one runs, Wine's services stay up, and so do not restart holding the output of a test's program.
const keeper = start('wine', ['cmd'], { env, timeout: 0 })
keeper.ended.catch(() => undefined)
after(() => spawnSync('wineserver', ['--kill'], { env }))

/** Compiles a 64-bit program, which needs no 32-bit Wine. As in electron-builder, a warning is an error. */
export function makensis(script, program, defines, cwd) {
  const settings = Object.entries(defines).map(([name, value]) => `-D${name}=${value}`)
  const commands = ['-XTarget amd64-unicode', `-XOutFile "${program}"`]
  execFileSync('makensis', ['-WX', '-V2', '-INPUTCHARSET', 'UTF8', ...settings, ...commands, '-'], {
    input: script,
    encoding: 'utf8',
    cwd,
    env,
  })
  return program
}

export const makeHelper = (name, program, defines = {}) =>
  makensis(readFileSync(join(import.meta.dirname, 'nsis', `${name}.nsi`)), program, defines)

/** What a helper wrote down. It can be taken once. */
export function takeRecord() {
  const text = readFileSync(onC('recorded.txt'), 'utf16le')
  rmSync(onC('recorded.txt'))
  return text
}
