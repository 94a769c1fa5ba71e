// What the two tests that install the package have in common.
import { mkdtempSync, readdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { run } from './process.js'

/** It is deleted when the script ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'dgitl-package-'))
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }))
  process.on('SIGINT', () => process.exit(1))
  return folder
}

export function debIn(folder) {
  const name = readdirSync(folder).find((file) => file.endsWith('.deb'))
  return join(folder, name)
}

/** The package that the command line names, or else a new one of this checkout. */
export function packageUnderTest(folder) {
  if (process.argv[2]) return resolve(process.argv[2])
  run(process.execPath, ['scripts/package.js', '--out', folder])
  return debIn(folder)
}

/** Runs a script with no network. Its mounts and its processes end with it. */
export function runIsolated(script, env) {
  const namespaces = ['--mount', '--net', '--ipc', '--uts', '--pid', '--fork', '--kill-child', '--mount-proc']
  run('unshare', [...namespaces, process.execPath, script], env)
}
