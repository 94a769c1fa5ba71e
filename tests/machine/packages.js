// The two packages that the machine installs: the released one, and this checkout's.
import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { projectRoot, run } from '../../scripts/lib/process.js'
import { machineCache } from './base-system.js'

const RELEASED_COMMIT = '9ea3f31'

/** Packs a checkout by its own script, and moves the package to `path`. */
function pack(checkout, path) {
  const output = `${path}.unfinished`
  rmSync(output, { recursive: true, force: true })
  execFileSync(process.execPath, ['scripts/package.js', '--out', output], { cwd: checkout, stdio: 'inherit' })
  const name = readdirSync(output).find((file) => file.endsWith('.deb'))
  renameSync(join(output, name), path)
  rmSync(output, { recursive: true })
  return path
}

export const currentPackage = (folder) => pack(projectRoot, join(folder, 'current.deb'))

/** Built once from the repository's history. Its script installs the libraries of its own lock file. */
export function releasedPackage() {
  const path = join(machineCache, `released-${RELEASED_COMMIT}.deb`)
  if (existsSync(path)) return path

  const checkout = join(machineCache, 'released-source')
  const archive = join(checkout, 'source.tar')
  rmSync(checkout, { recursive: true, force: true })
  mkdirSync(checkout, { recursive: true })
  run('git', ['archive', '--output', archive, RELEASED_COMMIT])
  run('tar', ['--extract', '--file', archive, '--directory', checkout])
  pack(checkout, path)
  rmSync(checkout, { recursive: true })
  return path
}
