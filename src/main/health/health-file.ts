import { chmod, readFile, rename, writeFile } from 'node:fs/promises'
import { dirname, join, resolve } from 'node:path'
import type { LoadedConfig } from '../config/load'
import { parseMetrics } from './metrics'

/** The file is written at least this often, so an old one means that the app is not running. */
export const HEARTBEAT_MS = 30_000

/** Without `metrics.file` it is kept in the profile, where only `--status` and the next start read it. */
export function healthFileOf({ config, path = '' }: LoadedConfig, profileFolder: string) {
  const { file } = config.metrics
  return file === undefined ? join(profileFolder, 'health.prom') : resolve(dirname(path), file)
}

export const readHealthFile = async (path: string) => parseMetrics(await readFile(path, 'utf8'))

/** An exporter must never see half of it. It reads only names that end in `.prom`, and as another user. */
export async function writeHealthFile(path: string, text: string) {
  const draft = `${path}.tmp`
  // Flushed, because the next start learns of a power cut from it.
  await writeFile(draft, text, { flush: true })
  await chmod(draft, 0o644)
  await rename(draft, path)
}
