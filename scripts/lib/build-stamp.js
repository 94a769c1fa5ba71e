// Tells whether out/ is what the sources would build, so that packing and testing share one build.
import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

const INPUTS = ['src', 'resources', 'scripts/lib', 'electron.vite.config.ts', 'tsconfig.json']
const MANIFESTS = ['package.json', 'package-lock.json']
const STAMP = join('out', 'stamp')

function filesAt(root, path) {
  const stats = statSync(join(root, path), { throwIfNoEntry: false })
  if (!stats?.isDirectory()) return stats ? [path] : []
  return readdirSync(join(root, path)).flatMap((name) => filesAt(root, join(path, name)))
}

function digestOf(root, paths) {
  const hash = createHash('sha256')
  for (const file of paths.flatMap((path) => filesAt(root, path)).sort()) {
    if (file !== STAMP) hash.update(`${file}\0`).update(readFileSync(join(root, file)))
  }
  return hash.digest('hex')
}

/** Calls `build`, unless neither the sources nor out/ have changed since it last succeeded. */
export function buildIfStale(root, build) {
  // The sources are hashed first, so that a file saved during the build makes the next one run.
  const sources = digestOf(root, [...INPUTS, ...MANIFESTS])
  const stamp = () => `${sources} ${digestOf(root, ['out'])}\n`
  const path = join(root, STAMP)
  if (existsSync(path) && readFileSync(path, 'utf8') === stamp()) return
  build()
  writeFileSync(path, stamp())
}
