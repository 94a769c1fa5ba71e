// The last release, which the machine runs before it is upgraded.
import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { debIn } from '../../scripts/lib/isolated.js'
import { run } from '../../scripts/lib/process.js'
import { machineCache } from './base-system.js'

const RELEASED_COMMIT = '9ea3f31'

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
  execFileSync(process.execPath, ['scripts/package.js'], { cwd: checkout, stdio: 'inherit' })
  renameSync(debIn(join(checkout, 'dist')), path)
  rmSync(checkout, { recursive: true })
  return path
}
