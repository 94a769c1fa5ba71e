import { constants } from 'node:fs'
import { lstat, open, opendir, readdir, stat } from 'node:fs/promises'
import { ok, type Failed, type Result } from '../../shared/result'
import { deviceFailure, errorCode, fileFailure } from '../base/failures'
import { slowFolderQueue } from '../base/slow-folders'
import { decodeText } from '../base/text'
import { withDeadline } from '../base/waiting'
import { isHidden, locate, locationIn, pathIn } from './stick-paths'
import type { Plugged, StickEntry, Sticks } from './sticks'

export interface MountedSticksOptions {
  /** Sticks are mounted on these folders, or on folders directly inside them. */
  roots: string[]
  /** For each step: opening a folder, looking at a few hundred of its entries, or reading a part of a file. */
  deadlineMs?: number
}

const DEFAULT_DEADLINE_MS = 15_000
const ENTRIES_PER_STEP = 200
const BYTES_PER_STEP = 8 * 1024 * 1024
const STICK_GONE_CODES = new Set<string | undefined>(['ENOENT', 'EIO', 'ENODEV', 'ENXIO', 'ENOTCONN', 'ESTALE'])

interface Named {
  name: Buffer
  path: string
  location: Buffer
}

function explain(error: unknown): Failed {
  const code = errorCode(error)
  if (code === undefined) throw error
  return STICK_GONE_CODES.has(code) ? deviceFailure('stick-missing') : fileFailure('unreadable')
}

/** Reads no further into the folder than it must. Latin-1 keeps each byte of a name as it is. */
async function firstNames(folder: Buffer, most: number): Promise<Buffer[]> {
  const names: Buffer[] = []
  for await (const entry of await opendir(folder, { encoding: 'latin1' })) {
    if (names.push(Buffer.from(entry.name, 'latin1')) >= most) break
  }
  return names
}

async function namesIn(folder: Buffer, path: string, most?: number): Promise<Named[]> {
  const names = most === undefined ? await readdir(folder, 'buffer') : await firstNames(folder, most)
  return names
    .filter((name) => !isHidden(name))
    .map((name) => ({ name, path: pathIn(path, name), location: locationIn(folder, name) }))
}

async function namesAtTop(roots: string[], most?: number): Promise<Named[]> {
  let names: Named[] = []
  for (const [index, root] of roots.entries()) {
    // A root may exist only while a stick is mounted on it.
    names = names.concat(await namesIn(Buffer.from(root), String(index), most).catch(() => []))
  }
  return names
}

async function describe({ name, path, location }: Named): Promise<StickEntry | undefined> {
  const stats = await lstat(location)
  if (!stats.isDirectory() && !stats.isFile()) return undefined
  const kind = stats.isFile() ? 'file' : 'folder'
  return { kind, name: decodeText(name), path, sizeBytes: stats.size, modifiedAtMs: stats.mtimeMs }
}

/** Not by inode: FAT has none, and Linux invents new ones while the stick stays in. */
async function identify({ path, location }: Named): Promise<Plugged | undefined> {
  const stats = await lstat(location)
  if (stats.isDirectory() && (await firstNames(location, 1)).length === 0) return undefined
  return { path, identity: String(stats.birthtimeMs) }
}

async function versionOf(folder: Buffer | string) {
  const { dev, mtimeMs, birthtimeMs } = await stat(folder)
  return `${dev} ${mtimeMs} ${birthtimeMs}`
}

async function readPart(location: Buffer, bytes: Uint8Array, start: number): Promise<Result<number>> {
  // The flags cover a file that was swapped for a link or a pipe after it was looked at.
  const file = await open(location, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK)
  try {
    const { bytesRead } = await file.read(bytes, start, Math.min(BYTES_PER_STEP, bytes.length - start), start)
    return bytesRead > 0 ? ok(bytesRead) : fileFailure('unreadable')
  } finally {
    await file.close()
  }
}

export function createMountedSticks({ roots, deadlineMs = DEFAULT_DEADLINE_MS }: MountedSticksOptions): Sticks {
  const inTurn = slowFolderQueue()
  const missing = deviceFailure('stick-missing')

  function step<T>(signal: AbortSignal | undefined, work: () => Promise<Result<T>>) {
    return withDeadline({ deadlineMs, signal, late: missing }, (givenUp) =>
      inTurn(async () => (givenUp.aborted ? missing : work().catch(explain))),
    )
  }

  async function lookAtEach<T>(names: Named[], look: (named: Named) => Promise<T | undefined>, signal?: AbortSignal) {
    const found: T[] = []
    for (let start = 0; start < names.length; start += ENTRIES_PER_STEP) {
      const looked = await step(signal, async () => {
        for (const named of names.slice(start, start + ENTRIES_PER_STEP)) {
          // One damaged entry must not hide the rest.
          const seen = await look(named).catch(() => undefined)
          if (seen) found.push(seen)
        }
        return ok(null)
      })
      if (!looked.ok) return looked
    }
    return ok(found)
  }

  return {
    async plugged(mostPerRoot) {
      const names = await step(undefined, async () => ok(await namesAtTop(roots, mostPerRoot)))
      return names.ok ? lookAtEach(names.value, identify) : names
    },

    async list(path, signal) {
      const names = await step(signal, async () => {
        if (path === '') {
          const atTop = await namesAtTop(roots)
          return atTop.length > 0 ? ok(atTop) : missing
        }
        const folder = await locate(roots, path)
        return folder ? ok(await namesIn(folder.location, path)) : fileFailure('unreadable')
      })
      return names.ok ? lookAtEach(names.value, describe, signal) : names
    },

    versionOf: (path, signal) =>
      step(signal, async () => {
        if (path !== '') {
          const folder = await locate(roots, path)
          return folder ? ok(await versionOf(folder.location)) : fileFailure('unreadable')
        }
        const versions: string[] = []
        for (const root of roots) versions.push(await versionOf(root).catch(() => ''))
        return ok(versions.join())
      }),

    async read(path, maxBytes, signal) {
      const found = await step(signal, async () => {
        const file = await locate(roots, path)
        // Looked at before opening, since merely opening a device can set it going.
        const stats = file && (await lstat(file.location))
        if (!file || !stats?.isFile()) return fileFailure('unreadable')
        return stats.size > maxBytes
          ? fileFailure('too-large-to-open')
          : ok({ ...file, bytes: new Uint8Array(stats.size) })
      })
      if (!found.ok) return found

      const { location, name, bytes } = found.value
      for (let filled = 0; filled < bytes.length;) {
        const part = await step(signal, () => readPart(location, bytes, filled))
        if (!part.ok) return part
        filled += part.value
      }
      return ok({ name, bytes })
    },
  }
}
