import { execFile } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { projectRoot } from '../../scripts/lib/process.js'

/** What a program prints. If it fails, the error holds all of that too. */
export async function output(command, args, cwd = projectRoot, env = process.env) {
  try {
    return (await promisify(execFile)(command, args, { cwd, env })).stdout
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error })
  }
}

/** The version of the project, or of one of its libraries. */
export function versionOf(library) {
  const folder = library ? join(projectRoot, 'node_modules', library) : projectRoot
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')).version
}

/** Makes the npm tarball in `folder`, from the build that is under test, and gives its path. */
export async function packTarball(folder) {
  await output('npm', ['pack', '--pack-destination', folder])
  return join(folder, `dgitl-kiosk-${versionOf()}.tgz`)
}
