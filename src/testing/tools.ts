import { existsSync } from 'node:fs'
import { isOnPath } from '../../scripts/lib/process.js'

/** Throws, with the command that installs them, unless each program is there. `packages` are Debian's, by program. */
export function needPrograms(what: string, packages: Record<string, string>): void {
  const missing = Object.keys(packages).filter((program) => !isOnPath(program) && !existsSync(`/usr/sbin/${program}`))
  if (missing.length === 0) return
  const command = `sudo apt-get install ${Object.values(packages).join(' ')}`
  throw new Error(`${what} needs ${missing.join(', ')}. On Debian or Ubuntu, run: ${command}`)
}
