// The folder that an office's network scanner writes to. It needs no driver, so it works on every system.
import { lstat, readdir, readFile, rm, unlink, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { MAX_PAPER_BYTES } from '../../shared/limits'
import { done, fail, ok, type Result } from '../../shared/result'
import { deviceFailure, errorCode, fileFailure } from '../base/failures'
import { slowFolderQueue } from '../base/slow-folders'
import { withDeadline } from '../base/waiting'
import { claim } from './scan-folder-claim'
import type { Scanner, ScanRequest } from './scanner'

export interface FolderOptions {
  folder: string
  /** Tells this counter from any other, and stays the same from run to run. */
  counter: string
  /** How long a file must have stayed the same before it is taken. */
  quietMs?: number
}

interface FolderFile {
  name: string
  /** Stays the same when the file is renamed. Some network shares give 0 for every file. */
  inode: bigint
  sizeBytes: number
  modifiedAtMs: number
}

const QUIET_MS = 2_000
/** A TIFF is whole after each of its pages, so only a longer wait shows that no other will follow. */
const TIFF_WAITS = 4
const DEADLINE_MS = 30_000
const SCAN_NAME = /^[^.~].*\.(pdf|jpe?g|png|tiff?)$/i
const TIFF_NAME = /\.tiff?$/i
/** Someone else took the file, or on Windows the scanner still has it open. */
const NOT_OURS_YET = new Set<string | undefined>(['ENOENT', 'EBUSY'])

/** Oldest first. Links are left out, since they could lead anywhere. */
async function listFiles(folder: string): Promise<FolderFile[]> {
  const files: FolderFile[] = []
  for (const name of await readdir(folder)) {
    const stats = await lstat(join(folder, name), { bigint: true }).catch((error: unknown) => {
      if (errorCode(error) !== 'ENOENT') throw error
    })
    if (!stats?.isFile()) continue
    files.push({ name, inode: stats.ino, sizeBytes: Number(stats.size), modifiedAtMs: Number(stats.mtimeMs) })
  }
  return files.sort((a, b) => a.modifiedAtMs - b.modifiedAtMs || a.name.localeCompare(b.name, 'en', { numeric: true }))
}

/** Lists, writes and deletes. Asking with `access` would not do, since on Windows it ignores the folder's permissions. */
async function tryOut(folder: string) {
  const trial = join(folder, '.dgitl-kiosk-trial')
  await readdir(folder)
  await writeFile(trial, '')
  await rm(trial, { force: true })
  return done
}

/**
 * Gives a function that picks the new scans out of each listing, with how long each has stayed the same. What was in
 * the folder at first may be someone else's, and stays out even if it grows or is renamed.
 */
function arrivalsAfter(atFirst: FolderFile[]) {
  let earlier = atFirst
  let unchangedSinceMs = new Map<string, number>()

  return (files: FolderFile[]) => {
    const nowMs = performance.now()
    const known = new Set(earlier.flatMap(({ name, inode }) => (inode === 0n ? [name] : [name, inode])))
    const isEarlier = ({ name, inode }: FolderFile) => known.has(name) || known.has(inode)
    earlier = files.filter(isEarlier)

    const arrivals = files
      .filter((file) => !isEarlier(file) && SCAN_NAME.test(file.name))
      .map((file) => {
        const state = `${file.name}/${file.sizeBytes}/${file.modifiedAtMs}`
        return { ...file, state, sinceMs: unchangedSinceMs.get(state) ?? nowMs }
      })
    unchangedSinceMs = new Map(arrivals.map(({ state, sinceMs }) => [state, sinceMs]))
    return arrivals.map(({ sinceMs, ...file }) => ({ ...file, unchangedMs: nowMs - sinceMs }))
  }
}

export function createFolderScanner({ folder, counter, quietMs = QUIET_MS }: FolderOptions): Scanner {
  const inTurn = slowFolderQueue()
  const late = deviceFailure('scanner-missing')

  const attempt = <T>(signal: AbortSignal | undefined, work: (givenUp: AbortSignal) => Promise<Result<T>>) =>
    withDeadline({ deadlineMs: DEADLINE_MS, signal, late }, (givenUp) =>
      inTurn(async () => (givenUp.aborted ? late : work(givenUp).catch(() => late))),
    )

  const unlessNotOursYet = <T>(signal: AbortSignal, work: (givenUp: AbortSignal) => Promise<T>) =>
    attempt<T | undefined>(signal, (givenUp) =>
      work(givenUp).then(ok, (error: unknown) => (NOT_OURS_YET.has(errorCode(error)) ? ok(undefined) : late)),
    )

  const hasRested = ({ name, unchangedMs }: { name: string; unchangedMs: number }) =>
    unchangedMs >= quietMs * (TIFF_NAME.test(name) ? TIFF_WAITS : 1)

  /** Undefined if the file cannot be had just now. It is deleted before it is offered. */
  async function takeIfWhole(
    { name, sizeBytes }: FolderFile,
    isWhole: ScanRequest['isWhole'],
    signal: AbortSignal,
  ): Promise<Result<Uint8Array<ArrayBuffer> | 'unfinished' | undefined>> {
    if (sizeBytes > MAX_PAPER_BYTES) return fileFailure('too-large')
    const path = join(folder, name)
    const read = await unlessNotOursYet(signal, (givenUp) => readFile(path, { signal: givenUp }))
    if (!read.ok) return read
    if (read.value?.length !== sizeBytes) return ok(undefined)
    const bytes = new Uint8Array(read.value)
    if (!(await isWhole(bytes))) return ok('unfinished')
    return unlessNotOursYet(signal, async () => {
      // Decoding takes a while, in which the scanner may have added a page.
      if ((await lstat(path)).size !== sizeBytes) return undefined
      await unlink(path)
      return bytes
    })
  }

  /** The claim is looked at each time: its file may have been cleared out, and another counter may have come. */
  const ifOurs = <T>(signal: AbortSignal | undefined, work: () => T | Promise<T>) =>
    attempt(signal, async () => ((await claim(folder, counter)) ? ok(await work()) : deviceFailure('scanner-taken')))

  const list = (signal: AbortSignal) => ifOurs(signal, () => listFiles(folder))

  return {
    available: async (signal) => (await attempt(signal, () => tryOut(folder))).ok,

    feeds: (signal) => ifOurs(signal, () => ['folder' as const]),

    async scan({ feed, most, isWhole, take }, signal) {
      if (feed !== 'folder') return late
      const atFirst = await list(signal)
      if (!atFirst.ok) return atFirst
      const arrivalsIn = arrivalsAfter(atFirst.value)
      // A file is decoded again only once it has changed.
      const unfinished = new Set<string>()

      for (let taken = 0; !signal.aborted;) {
        await sleep(quietMs / 4, undefined, { signal }).catch(() => undefined)
        const files = await list(signal)
        if (!files.ok) return files
        for (const file of arrivalsIn(files.value).filter((one) => hasRested(one) && !unfinished.has(one.state))) {
          const bytes = await takeIfWhole(file, isWhole, signal)
          if (!bytes.ok) return bytes
          if (bytes.value === 'unfinished') unfinished.add(file.state)
          if (!(bytes.value instanceof Uint8Array)) continue
          const kept = await take({ bytes: bytes.value, isBack: false })
          if (!kept.ok) return kept
          if (++taken === most) return ok('limit')
        }
      }
      return fail('cancelled')
    },
  }
}
