import { constants } from 'node:fs'
import { open, readdir, realpath, stat } from 'node:fs/promises'
import { isAbsolute, join, relative, sep } from 'node:path'
import type { UsbEntry } from '../../shared/contract/sources'
import { ok, type Failed, type Result } from '../../shared/result'
import { deviceFailure, errorCode, fileFailure } from '../base/failures'
import { checkAttachment, cleanFileName, hasAttachableExtension, type Attachment } from '../papers/file-check'
import { MAX_ATTACHMENT_BYTES } from '../../shared/limits'
import { oneAtATime, withDeadline } from '../base/waiting'

export interface UsbListing {
  /** Folders first, each group in alphabetical order. Files too large to attach are listed, so one can be told why. */
  entries: UsbEntry[]
  truncated: boolean
}

export interface UsbFiles {
  /** Whether any root holds anything. An empty mount point means that no stick is in. */
  available(signal?: AbortSignal): Promise<boolean>
  /** The empty path lists what is in all the roots. */
  list(path: string, signal?: AbortSignal): Promise<Result<UsbListing>>
  read(path: string, signal?: AbortSignal): Promise<Result<Attachment>>
}

export interface UsbFilesOptions {
  roots: string[]
  deadlineMs?: number
}

const DEFAULT_DEADLINE_MS = 15_000
const MAX_ENTRIES = 500
const HIDDEN_NAME = /^(\.|\$RECYCLE\.BIN$|System Volume Information$|lost\+found$)/i
const STICK_GONE_CODES = new Set<string | undefined>(['ENOENT', 'EIO', 'ENODEV', 'ENXIO', 'ENOTCONN', 'ESTALE'])

function explain(error: unknown): Failed {
  const code = errorCode(error)
  if (code === undefined) throw error
  return STICK_GONE_CODES.has(code) ? deviceFailure('stick-missing') : fileFailure('unreadable')
}

/** The real location of `path`, unless it is malformed or leads out of its root. */
async function locate(roots: string[], path: string): Promise<string | undefined> {
  const [number, ...names] = path.split('/')
  const root = roots.find((_, index) => String(index) === number)
  if (root === undefined || names.some((name) => HIDDEN_NAME.test(name) || name.includes(sep))) return undefined

  const realRoot = await realpath(root)
  const location = await realpath(join(realRoot, ...names))
  const way = relative(realRoot, location)
  return way.split(sep)[0] === '..' || isAbsolute(way) ? undefined : location
}

async function describe(roots: string[], path: string, name: string): Promise<UsbEntry | undefined> {
  const location = await locate(roots, path)
  const stats = location === undefined ? undefined : await stat(location)
  const shown = { name: cleanFileName(name), path }
  if (stats?.isDirectory()) return { kind: 'folder', ...shown }
  return stats?.isFile() && hasAttachableExtension(name) ? { kind: 'file', ...shown, sizeBytes: stats.size } : undefined
}

async function filledRoots(roots: string[]): Promise<string[]> {
  const paths: string[] = []
  for (const [index, root] of roots.entries()) {
    if ((await readdir(root).catch(() => [])).length > 0) paths.push(String(index))
  }
  return paths
}

async function list(roots: string[], path: string, givenUp: AbortSignal): Promise<Result<UsbListing>> {
  const folders = path === '' ? await filledRoots(roots) : [path]
  if (folders.length === 0) return deviceFailure('stick-missing')

  const entries: UsbEntry[] = []
  for (const folder of folders) {
    const location = await locate(roots, folder)
    if (location === undefined) return fileFailure('unreadable')
    for (const item of await readdir(location, { withFileTypes: true })) {
      if (givenUp.aborted || entries.length > MAX_ENTRIES) break
      if (item.isFile() && !hasAttachableExtension(item.name)) continue
      // One broken link or damaged entry must not hide the rest.
      const entry = await describe(roots, `${folder}/${item.name}`, item.name).catch(() => undefined)
      if (entry) entries.push(entry)
    }
  }

  const alphabet = new Intl.Collator('ro', { numeric: true })
  entries.sort((a, b) => Number(a.kind === 'file') - Number(b.kind === 'file') || alphabet.compare(a.name, b.name))
  return ok({ entries: entries.slice(0, MAX_ENTRIES), truncated: entries.length > MAX_ENTRIES })
}

async function read(roots: string[], path: string): Promise<Result<Attachment>> {
  const location = await locate(roots, path)
  // Looked at before opening, since merely opening a device can set it going.
  if (location === undefined || !(await stat(location)).isFile()) return fileFailure('unreadable')

  // The flags and the second look cover a file that was swapped for a link or a pipe in between.
  const file = await open(location, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK)
  try {
    const stats = await file.stat()
    if (!stats.isFile()) return fileFailure('unreadable')
    if (stats.size > MAX_ATTACHMENT_BYTES) return fileFailure('too-large')

    const bytes = new Uint8Array(stats.size)
    for (let filled = 0; filled < bytes.length;) {
      const { bytesRead } = await file.read(bytes, filled, bytes.length - filled, filled)
      if (bytesRead === 0) return fileFailure('unreadable')
      filled += bytesRead
    }
    return await checkAttachment({ name: path, bytes })
  } finally {
    await file.close()
  }
}

export function createUsbFiles({ roots, deadlineMs = DEFAULT_DEADLINE_MS }: UsbFilesOptions): UsbFiles {
  // A read from a dead stick holds one of Node's four I/O threads for good. Taking turns keeps it to that one.
  const inTurn = oneAtATime()
  const late = deviceFailure('stick-missing')

  function attempt<T>(signal: AbortSignal | undefined, work: (givenUp: AbortSignal) => Promise<Result<T>>) {
    return withDeadline({ deadlineMs, signal, late }, (givenUp) =>
      inTurn(async () => (givenUp.aborted ? late : work(givenUp).catch(explain))),
    )
  }

  return {
    async available(signal) {
      const filled = await attempt(signal, async () => ok(await filledRoots(roots)))
      return filled.ok && filled.value.length > 0
    },
    list: (path, signal) => attempt(signal, (givenUp) => list(roots, path, givenUp)),
    read: (path, signal) => attempt(signal, () => read(roots, path)),
  }
}
