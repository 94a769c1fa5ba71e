import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import { foldersOnPath, npmCommand } from './platform.js'
import projectRoot from './project-root.cjs'

export { projectRoot }
export const cacheFolder = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'dgitl-kiosk')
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
  })
  if (error) stop(`Could not run ${command}: ${error.message}`)
  if (status !== 0) process.exit(status ?? 1)
}

export function runNpm(args) {
  const [command, ...first] = npmCommand(process, existsSync)
  run(command, [...first, ...args])
}

/** For Linux's tools: it does not try Windows's file endings. */
export function isOnPath(program) {
  return foldersOnPath(process).some((folder) => existsSync(join(folder, program)))
}

export function inModules(...path) {
  return join(projectRoot, 'node_modules', ...path)
}
