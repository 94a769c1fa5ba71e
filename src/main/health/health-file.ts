import { renameSync, writeFileSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { dirname, join, resolve } from 'node:path'
import { replaceFile } from '../base/replace-file'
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

/** An exporter reads it as another user. */
export const writeHealthFile = (path: string, text: string) => replaceFile(path, text, 0o644)

/** For a process that is about to be killed. The draft has a name of its own, as another write may be under way. */
export function writeHealthFileNow(path: string, text: string) {
  const draft = `${path}.last`
  writeFileSync(draft, text)
  renameSync(draft, path)
}
