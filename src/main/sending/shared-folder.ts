// The journals of an office's terminals, on any file share. Each terminal writes one file and reads the others', so
// nothing is ever locked.
import { constants } from 'node:fs'
import { open, readdir, rename, writeFile } from 'node:fs/promises'
import { hostname, networkInterfaces } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { z } from 'zod'
import { oneAtATime, within } from '../base/waiting'
import type { LoadedConfig } from '../config/load'
import { JOURNAL_VERSION, markOf, storedEntry, type StoredEntry } from './journal-entry'

/** A payment waits for the share at most three times (its review, the check before paying, its entry): under 2 s in all. */
const MAX_WAIT_MS = 600
const RETRY_AFTER_MS = 5000
const MAX_FILE_BYTES = 20 * 1024 * 1024
const FILE_NAME = /^journal-\w+\.json$/

const sharedFile = z.object({
  version: z.literal(JOURNAL_VERSION),
  /** The same on all terminals that have the same key. */
  keyMark: z.string(),
  entries: z.array(storedEntry),
})
type SharedFile = z.infer<typeof sharedFile>

export type SharedFolderState =
  { kind: 'working'; otherTerminals: number; withOtherKey: number } | { kind: 'slow' | 'unreadable' | 'unwritable' }

/** Undefined for anything but a whole journal. */
async function readSharedFile(path: string): Promise<SharedFile | undefined> {
  try {
    // Anyone may put anything on a share, and opening a pipe would otherwise wait for ever.
    await using file = await open(path, constants.O_RDONLY | constants.O_NONBLOCK)
    const stats = await file.stat()
    if (!stats.isFile() || stats.size > MAX_FILE_BYTES) return undefined
    return sharedFile.safeParse(JSON.parse(await file.readFile('utf8'))).data
  } catch {
    return undefined
  }
}

/**
 * A call to a hung share never returns and cannot be cancelled, and Node has four threads for all file and DNS work.
 * So the share gets one call at a time, and can take only one of them.
 */
export class SharedFolder {
  private readonly fileName: string
  private readonly keyMark: string
  /** As last read. A file that cannot be read now still warns. */
  private readonly others = new Map<string, SharedFile>()
  private own?: SharedFile
  private written?: SharedFile
  private readonly inTurn = oneAtATime()
  private waiting?: Promise<SharedFolderState>
  /** Someone has already given up on the exchange that is under way, so nobody else waits for it. */
  private isOverdue = false
  private retry?: NodeJS.Timeout

  /** `terminal` is any text that no other terminal has, and that stays the same from run to run. */
  constructor(
    private readonly folder: string,
    officeKey: string,
    terminal: string,
  ) {
    this.fileName = `journal-${Buffer.from(markOf(officeKey, terminal), 'base64').toString('hex', 0, 8)}.json`
    this.keyMark = markOf(officeKey, 'key')
  }

  get othersEntries(): StoredEntry[] {
    return [...this.others.values()].flatMap(({ keyMark, entries }) => (keyMark === this.keyMark ? entries : []))
  }

  /** Makes these this terminal's entries, now or as soon as the share is back. */
  publish(entries: StoredEntry[]) {
    this.own = { version: JOURNAL_VERSION, keyMark: this.keyMark, entries }
    void this.nextExchange()
  }

  /** Writes and reads, waiting only briefly. What arrives later serves the next caller. */
  async catchUp(): Promise<SharedFolderState> {
    const exchange = this.nextExchange()
    const state = this.isOverdue ? undefined : await within(MAX_WAIT_MS, exchange)
    this.isOverdue ||= !state
    return state ?? { kind: 'slow' }
  }

  /** Writes even if nothing has changed, to find out whether it still can. */
  check() {
    this.written = undefined
    return this.catchUp()
  }

  /** All who ask during one exchange share the one after it. */
  private nextExchange() {
    this.waiting ??= this.inTurn(() => {
      this.waiting = undefined
      return this.exchange().finally(() => (this.isOverdue = false))
    })
    return this.waiting
  }

  private async exchange(): Promise<SharedFolderState> {
    // The folder is never created here: where a share is not mounted, that would hide the fault.
    const names = await readdir(this.folder).catch(() => undefined)
    const isWritten = names !== undefined && (await this.write(names.includes(this.fileName)))
    clearTimeout(this.retry)
    if (!isWritten) this.retry = setTimeout(() => void this.nextExchange(), RETRY_AFTER_MS).unref()
    if (!names) return { kind: 'unreadable' }

    const othersNames = names.filter((name) => FILE_NAME.test(name) && name !== this.fileName)
    for (const name of othersNames) {
      const file = await readSharedFile(join(this.folder, name))
      if (file) this.others.set(name, file)
    }
    if (!isWritten) return { kind: 'unwritable' }
    const keyMarks = othersNames.flatMap((name) => this.others.get(name)?.keyMark ?? [])
    const otherTerminals = keyMarks.filter((keyMark) => keyMark === this.keyMark).length
    return { kind: 'working', otherTerminals, withOtherKey: keyMarks.length - otherTerminals }
  }

  private async write(isThere: boolean): Promise<boolean> {
    const { own } = this
    if (!own || (isThere && own === this.written)) return true
    const path = join(this.folder, this.fileName)
    try {
      await writeFile(`${path}.new`, JSON.stringify(own))
      await rename(`${path}.new`, path)
    } catch {
      return false
    }
    this.written = own
    return true
  }
}

/** Undefined for an office without one. */
export function sharedFolderOf({ config, files: { officeKey }, path }: LoadedConfig, profileFolder: string) {
  const { sharedFolder } = config.office
  if (sharedFolder === undefined || officeKey === undefined) return undefined
  const folder = resolve(dirname(path ?? ''), sharedFolder)
  // Terminals cloned from one disk image may differ only in their network cards.
  const cards = new Set(Object.values(networkInterfaces()).flatMap((addresses) => addresses?.[0]?.mac ?? []))
  return new SharedFolder(folder, officeKey, JSON.stringify([hostname(), profileFolder, ...[...cards].sort()]))
}
