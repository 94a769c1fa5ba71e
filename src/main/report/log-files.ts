// Finds the logs, puts them in order, and works out whose each one is.
import { readdir, stat } from 'node:fs/promises'
import { basename, dirname, join, resolve, sep } from 'node:path'
import { parseLine, readLines } from './log-lines'

const LOG_ENDING = /\.(log|jsonl)([.-]\d+)?(\.gz)?$/i
/** Folders that are on the way to every terminal's log, and so name none of them. */
const COMMON_FOLDER = /^(logs?|profile|dgitl-kiosk|\.config|var|lib|AppData|Roaming)$/i

export interface LogFile {
  path: string
  /** Whose its lines are when they carry no name. */
  terminal: string
  /** Its first event, which is the same for every copy of one log, however much it had grown when it was copied. */
  identity: string
  firstAtMs: number
}

/** A file that is named is taken whatever it is called. A folder is searched for names such as `audit.log.3`. */
async function filesAt(path: string): Promise<string[]> {
  if (!(await stat(path)).isDirectory()) return [path]
  const entries = await readdir(path, { recursive: true, withFileTypes: true })
  return entries
    .filter((entry) => !entry.isDirectory() && LOG_ENDING.test(entry.name))
    .map(({ parentPath, name }) => join(parentPath, name))
}

/** The same for a log and its rotated files. */
const seriesOf = (path: string) => join(dirname(path), basename(path).replace(LOG_ENDING, ''))

/** `ghiseu-1.log` and `ghiseu-1/logs/audit.log` are both of `ghiseu-1`. */
const labelOf = (path: string) =>
  seriesOf(path)
    .split(sep)
    .findLast((part) => part !== '' && part !== 'audit' && !COMMON_FOLDER.test(part)) ?? 'terminal'

/** Reads as far as the first line that carries a name. */
async function survey(path: string) {
  let first: { text: string; atMs: number } | undefined
  for await (const lines of readLines(path)) {
    for (const text of lines) {
      if (first && !text.includes('"terminal"')) continue
      const line = parseLine(text)
      if (line) first ??= { text, atMs: line.atMs }
      if (line?.terminal) return { path, first, name: line.terminal }
    }
  }
  return { path, first, name: undefined }
}

/** The audit logs, oldest first, and the files that hold no event. Rejects if a path cannot be read. */
export async function findLogFiles(paths: string[]): Promise<{ logs: LogFile[]; ignored: string[] }> {
  const found = new Set<string>()
  for (const path of paths) for (const file of await filesAt(resolve(path))) found.add(file)
  const surveyed = []
  for (const path of found) {
    surveyed.push(
      await survey(path).catch((error: unknown) => {
        throw new Error(`${path}: ${error instanceof Error ? error.message : ''}`, { cause: error })
      }),
    )
  }
  surveyed.sort((a, b) => (a.first?.atMs ?? 0) - (b.first?.atMs ?? 0))

  // The lines from before an upgrade take the name that the same terminal wrote after it.
  const named = surveyed.filter(({ name }) => name).toReversed()
  const bySeries = new Map(named.map(({ path, name }) => [seriesOf(path), name]))
  const byLabel = new Map(named.map(({ path, name }) => [labelOf(path), name]))
  return {
    logs: surveyed.flatMap(({ path, first, name }) => {
      if (!first) return []
      const terminal = name ?? bySeries.get(seriesOf(path)) ?? byLabel.get(labelOf(path)) ?? labelOf(path)
      return [{ path, terminal, identity: first.text, firstAtMs: first.atMs }]
    }),
    ignored: surveyed.filter(({ first }) => !first).map(({ path }) => path),
  }
}
