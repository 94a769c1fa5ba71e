import { execFile } from 'node:child_process'
import { resolveElectron } from '../../scripts/lib/electron-runtime.js'
import { projectRoot } from '../../scripts/lib/process.js'

/** The built app's command line, as an administrator with no display runs it. */
export function runCommand(options, input = '', variables = {}) {
  const { executable, args } = resolveElectron()
  const env = { PATH: process.env.PATH, HOME: process.env.HOME, ...variables }
  const settings = { cwd: projectRoot, env, timeout: 30_000 }
  return new Promise((resolve) => {
    const child = execFile(executable, [projectRoot, ...args, ...options], settings, (_error, stdout, stderr) =>
      resolve({ status: child.exitCode, stdout, stderr }),
    )
    child.stdin.end(input)
  })
}
