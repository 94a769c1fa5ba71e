import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import { delimiter, dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const projectRoot = join(dirname(fileURLToPath(import.meta.url)), '..', '..')
export const cacheFolder = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'dgitl-kiosk')
export const isRoot = process.getuid?.() === 0

/** Ends the script with a message that the person can act on, without a stack trace. */
export function stop(message) {
  console.error(message)
  process.exit(1)
}

/** Runs a command in the project with the terminal attached; a failure ends the script. */
export function run(command, args, env = {}) {
  const { status, error } = spawnSync(command, args, {
    cwd: projectRoot,
    stdio: 'inherit',
    env: { ...process.env, ...env },
    // npm is a batch file on Windows, which only a shell can start.
    shell: process.platform === 'win32' && command === 'npm',
  })
  if (error) stop(`Could not run ${command}: ${error.message}`)
  if (status !== 0) process.exit(status ?? 1)
}

export function isOnPath(program) {
  return (process.env.PATH ?? '').split(delimiter).some((folder) => existsSync(join(folder, program)))
}

export function inModules(...path) {
  return join(projectRoot, 'node_modules', ...path)
}
