// The journals of an office's terminals, on any file share. Each terminal writes one file and reads the others', so
// nothing is ever locked.
import { constants } from 'node:fs'
import { open, readdir } from 'node:fs/promises'
import { hostname } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { errorCode } from '../base/failures'
import { replaceFile } from '../base/replace-file'
import { slowFolderQueue } from '../base/slow-folders'
import { within } from '../base/waiting'
import type { LoadedConfig } from '../config/load'
import { isRecentLoss } from './ages'
import { hashOf, indexOf, JOURNAL_VERSION, keyMarkOf, parseJournal, type Index, type JournalFile } from './journal-file'

const MAX_WAIT_MS = 2000
const RETRY_AFTER_MS = 5000
/** On SMB, renaming over a file that another terminal is reading fails, and deletes that file. */
const RENAME_PAUSES_MS = [20, 60, 150]
const MAX_FILE_BYTES = 20 * 1024 * 1024
const FILE_NAME = /^journal-\w+\.json$/

export type SharedFolderState =
  { kind: 'working'; otherTerminals: number; withOtherKey: number } | { kind: 'slow' | 'unreadable' | 'unwritable' }

interface Copy extends JournalFile {
  /** Changes whenever the file does, so that it is parsed only then. */
  stamp: string
  changedAtMs: number
  index: Index
}

type OwnPart = Pick<JournalFile, 'entries' | 'damagedAtMs'>

const summaryOf = ({ entries, damagedAtMs }: OwnPart) =>
  [damagedAtMs, ...entries.map(({ id, revision }) => `${id} ${revision}`).sort()].join()

/** The share may hang, so an exchange with it makes one file call at a time. */
export class SharedFolder {
  private readonly terminalId: string
  private readonly fileName: string
  private readonly keyMark: string
  /** As last read, by name. A file that cannot be read now still warns. */
  private readonly copies = new Map<string, Copy>()
  private merge?: (copy: JournalFile | undefined) => Promise<OwnPart>
  private mustWrite = false
  private readonly inTurn = slowFolderQueue()
  private waiting?: Promise<SharedFolderState>
  /** Someone has already given up on the exchange that is under way, so nobody else waits for it. */
  private isOverdue = false
  private retry?: NodeJS.Timeout

  /** `terminal` is any text that stays the same from run to run, and that other terminals are unlikely to have. */
  constructor(
    private readonly folder: string,
    officeKey: string,
    terminal: string,
  ) {
    this.terminalId = Buffer.from(hashOf(officeKey, terminal), 'base64').toString('hex', 0, 8)
    this.fileName = `journal-${this.terminalId}.json`
    this.keyMark = keyMarkOf(officeKey)
  }

  /** `merge` gets this terminal's file as it is on the share before each write, so that a write can lose nothing. */
  start(merge: SharedFolder['merge']) {
    this.merge = merge
    this.publish()
  }

  /** Writes this terminal's entries, now or as soon as the share is back. */
  publish() {
    void this.nextExchange()
  }

  /** Writes and then reads, waiting only briefly. What arrives later serves the next caller. */
  async catchUp() {
    const exchange = this.nextExchange()
    const state: SharedFolderState = (!this.isOverdue && (await within(MAX_WAIT_MS, exchange))) || { kind: 'slow' }
    if (state.kind === 'slow') this.isOverdue = true
    const others = this.others()
    const hidesEntries = ({ isWhole, keyMark, entries, changedAtMs, damagedAtMs }: Copy) => {
      const isLegible = isWhole && (keyMark === this.keyMark || entries.length === 0)
      return isRecentLoss(isLegible ? damagedAtMs : changedAtMs, Date.now())
    }
    const isComplete = state.kind === 'working' && !others.some(hidesEntries)
    return { state, isComplete, indexes: others.map(({ index }) => index) }
  }

  /** Writes even if nothing has changed, to find out whether it still can. */
  async check() {
    this.mustWrite = true
    return (await this.catchUp()).state
  }

  /** Gives other work on the share its turn. It too must make one call at a time, and never create the folder. */
  use<Value>(work: (folder: string, terminalId: string) => Promise<Value>) {
    return this.inTurn(() => work(this.folder, this.terminalId))
  }

  private others() {
    return [...this.copies].flatMap(([name, copy]) => (name === this.fileName ? [] : copy))
  }

  /** All who ask during one exchange share the one after it. */
  private nextExchange() {
    this.waiting ??= this.inTurn(async () => {
      this.waiting = undefined
      const state = await this.exchange()
      this.isOverdue = false
      clearTimeout(this.retry)
      if (state.kind !== 'working') this.retry = setTimeout(() => this.publish(), RETRY_AFTER_MS).unref()
      return state
    })
    return this.waiting
  }

  private async exchange(): Promise<SharedFolderState> {
    const isWritten = await this.write().then(
      () => true,
      () => false,
    )
    const names = await readdir(this.folder).catch(() => undefined)
    if (!names) return { kind: 'unreadable' }
    let isRead = true
    const present: Copy[] = []
    for (const name of names.filter((one) => FILE_NAME.test(one) && one !== this.fileName)) {
      const copy = await this.read(name).catch(() => void (isRead = false))
      // A terminal leaves its file of version 1 behind when it is upgraded, and must not be counted twice.
      if (copy?.version === JOURNAL_VERSION) present.push(copy)
    }
    if (!isWritten || !isRead) return { kind: isWritten ? 'unreadable' : 'unwritable' }
    const otherTerminals = present.filter(({ keyMark }) => keyMark === this.keyMark).length
    return { kind: 'working', otherTerminals, withOtherKey: present.length - otherTerminals }
  }

  /** Undefined for what is not a file. */
  private async read(name: string): Promise<Copy | undefined> {
    // Anyone may put anything on a share, and opening a pipe would otherwise wait for ever.
    await using file = await open(join(this.folder, name), constants.O_RDONLY | constants.O_NONBLOCK)
    const stats = await file.stat()
    if (!stats.isFile()) return undefined
    const stamp = `${stats.ino} ${stats.size} ${stats.mtimeMs}`
    if (this.copies.get(name)?.stamp !== stamp) {
      const parsed = parseJournal(stats.size > MAX_FILE_BYTES ? new Uint8Array() : await file.readFile())
      this.copies.set(name, { ...parsed, stamp, changedAtMs: stats.mtimeMs, index: indexOf(parsed.entries) })
    }
    return this.copies.get(name)
  }

  private async write() {
    const copy = await this.read(this.fileName).catch((error: unknown) => {
      if (errorCode(error) !== 'ENOENT') throw error
      return undefined
    })
    const own = await this.merge?.(copy)
    if (!own || (!this.mustWrite && copy?.isWhole && summaryOf(copy) === summaryOf(own))) return
    const text = JSON.stringify({ version: JOURNAL_VERSION, keyMark: this.keyMark, ...own })
    const replace = () => replaceFile(join(this.folder, this.fileName), text)
    await RENAME_PAUSES_MS.reduce((tried, pauseMs) => tried.catch(() => sleep(pauseMs).then(replace)), replace())
    this.mustWrite = false
  }
}

/** Undefined for an office without one. */
export function sharedFolderOf({ config, files: { officeKey }, path }: LoadedConfig, profileFolder: string) {
  const { sharedFolder } = config.office
  if (sharedFolder === undefined || officeKey === undefined) return undefined
  const folder = resolve(dirname(path ?? ''), sharedFolder)
  // Clones of one disk image may get the same file. Each merges it before writing, so they still see each other.
  return new SharedFolder(folder, officeKey, JSON.stringify([hostname(), profileFolder, config.name]))
}
