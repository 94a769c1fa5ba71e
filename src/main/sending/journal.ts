import { randomBytes, randomInt, randomUUID } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import { setTimeout as sleep } from 'node:timers/promises'
import type { AuditLog } from '../base/audit-log'
import { errorCode } from '../base/failures'
import { replaceFile } from '../base/replace-file'
import { oneAtATime } from '../base/waiting'
import { isRecentLoss, timeOf, type Now } from './ages'
import { hashOf, indexOf, JOURNAL_VERSION, keepLatest, keyMarkOf, parseJournal } from './journal-file'
import type { Entry, Index, JournalFile } from './journal-file'
import type { SharedFolder } from './shared-folder'

/** Two terminals that have given way to each other try again after different pauses. */
const MAX_PAUSE_MS = 400

export interface JournalParts {
  path: string
  audit: AuditLog
  now(): Now
  /** The secret that the office's terminals have in common. */
  officeKey?: string
  sharedFolder?: SharedFolder
}

/** What the office's terminals had sent when the journal was looked at. */
export interface Seen {
  kind: Entry['kind']
  /** False if entries are known to be missing, or a new one could not be stored or shared. */
  isComplete: boolean
  /** Oldest first, without those that were withdrawn. */
  find(identity: string): Entry[]
}

/** Whether something other than `own` was sent about the same between two looks. */
export function hasRival(own: Entry, about: string[], before: Seen, after: Seen) {
  const known = new Set([own, ...about.flatMap((identity) => before.find(identity))].map(({ id }) => id))
  return about.some((identity) => after.find(identity).some(({ id }) => !known.has(id)))
}

/** An entry before it is hashed. */
type Identities = Pick<Entry, 'about' | 'content' | 'listedBefore'>

/**
 * What was lately sent for payment, filing or a change of account: the one thing that outlives a visit. Without an
 * office key, the key is kept beside the hashes, because the journal must also work where there is no keyring.
 */
export class Journal {
  private readonly entries = new Map<string, Entry>()
  private index?: Index
  private ownKey?: string
  private damagedAtMs?: number
  /** Until the file has been read it is not written, which would erase what it holds. */
  private isLoaded = false
  private isSaved = true
  private readonly inTurn = oneAtATime()

  constructor(private readonly parts: JournalParts) {
    parts.sharedFolder?.start((copy) => this.takeBack(copy))
  }

  /** On the clock that entries are dated by. */
  nowMs() {
    return this.parts.now().backendMs
  }

  async look(kind: Entry['kind']): Promise<Seen> {
    await this.store()
    const shared = await this.parts.sharedFolder?.catchUp()
    const now = this.parts.now()
    const indexes = [(this.index ??= indexOf(this.entries.values())), ...(shared?.indexes ?? [])]
    const isWhole = this.isLoaded && this.isSaved && !isRecentLoss(this.damagedAtMs, now.localMs)
    const find = (identity: string) => {
      const found = new Map<string, Entry>()
      for (const hash of this.hashesOf(identity)) for (const index of indexes) keepLatest(found, index.get(hash) ?? [])
      const live = [...found.values()].filter((one) => one.state !== 'withdrawn' && timeOf(one, kind, now))
      return live.sort((a, b) => a.atMs - b.atMs)
    }
    return { kind, isComplete: isWhole && (shared?.isComplete ?? true), find }
  }

  /** When an entry that was just found was made, on whichever clock is right. */
  timeOf(entry: Entry) {
    return timeOf(entry, entry.kind, this.parts.now()) ?? entry.atMs
  }

  /** What an identity may be stored as. */
  hashesOf(identity: string) {
    return [this.parts.officeKey, this.ownKey].flatMap((key) => (key ? hashOf(key, identity) : []))
  }

  /**
   * Stores and shares an entry for what is about to be sent, and looks again. It gives no entry if a rival has appeared
   * since `seen`, or the journal has stopped being complete. The caller must then decide anew.
   */
  async begin(seen: Seen, { about, content, listedBefore }: Identities): Promise<Entry | undefined> {
    const { backendMs, localMs } = this.parts.now()
    const hash = (identity: string) => hashOf(this.key, identity)
    const entry: Entry = {
      ...{ id: randomUUID(), revision: 0, kind: seen.kind, state: 'unanswered' },
      ...{ atMs: Math.round(backendMs), backendAheadMs: Math.round(backendMs - localMs) },
      ...{ about: about.map(hash), content: content && hash(content), listedBefore: listedBefore?.map(hash) },
    }
    this.keep([entry])
    const after = await this.look(seen.kind)
    if (!hasRival(entry, about, seen, after) && (after.isComplete || !seen.isComplete)) return entry
    await this.settle(entry, 'withdrawn')
    await sleep(randomInt(MAX_PAUSE_MS))
    return undefined
  }

  /** If this cannot be stored, a restart finds the entry as it was, which errs on the side of asking. */
  async settle(entry: Entry, state: Entry['state'], alsoAbout: string[] = []) {
    const own = this.entries.get(entry.id)
    const { about, revision } = own && own.revision > entry.revision ? own : entry
    const hashes = [...about, ...alsoAbout.map((identity) => hashOf(this.key, identity))]
    this.keep([{ ...entry, state, revision: revision + 1, about: hashes, listedBefore: undefined }])
    await this.store()
    this.parts.sharedFolder?.publish()
  }

  private get key() {
    return this.parts.officeKey ?? (this.ownKey ??= randomBytes(32).toString('base64'))
  }

  private keep(entries: Entry[]) {
    if (keepLatest(this.entries, entries)) this.noteChange()
  }

  private noteChange() {
    this.index = undefined
    this.isSaved = false
  }

  private hasLapsed(entry: Entry, now: Now) {
    return now.hasBackendTime && timeOf(entry, entry.kind, now) === undefined
  }

  /**
   * Merges this terminal's copy on the share into its own entries, and gives what the copy should hold. A damaged journal
   * stays incomplete after that, because the copy lacks whatever was sent while the share was away.
   */
  private async takeBack(copy: JournalFile | undefined) {
    await this.store()
    const now = this.parts.now()
    this.keep(copy?.entries.filter((entry) => !this.hasLapsed(entry, now)) ?? [])
    await this.store()
    return { damagedAtMs: this.damagedAtMs, entries: [...this.entries.values()] }
  }

  /** Reads the file if that is still to do, forgets what has lapsed, and writes what has changed. */
  private store() {
    return this.inTurn(async () => {
      if (!this.isLoaded) await this.load()
      const now = this.parts.now()
      for (const entry of this.entries.values()) {
        if (this.hasLapsed(entry, now) && this.entries.delete(entry.id)) this.noteChange()
      }
      if (this.isLoaded && !this.isSaved) await this.save()
    })
  }

  private async load() {
    const { path, audit, officeKey } = this.parts
    try {
      const { key, keyMark, damagedAtMs, entries, isWhole } = parseJournal(await readFile(path))
      // What was sent while the file could not be read was hashed with another key.
      const losesKey = key !== undefined && this.ownKey !== undefined
      this.ownKey = key ?? this.ownKey
      this.damagedAtMs = damagedAtMs
      this.keep(entries)
      const hasItsKey =
        !keyMark || entries.length === 0 || [officeKey, key].some((one) => one && keyMarkOf(one) === keyMark)
      if (!isWhole || !hasItsKey || losesKey) {
        audit.record('store.damaged', { store: 'payments' })
        this.damagedAtMs = this.parts.now().localMs
        this.noteChange()
      }
    } catch (error) {
      if (errorCode(error) !== 'ENOENT') return audit.record('store.unreadable', { store: 'payments' })
    }
    this.isLoaded = true
  }

  private async save() {
    // A new key keeps old copies of the file from being compared with new ones.
    if (this.entries.size === 0) this.ownKey = undefined
    const heading = { version: JOURNAL_VERSION, keyMark: keyMarkOf(this.key), key: this.ownKey }
    const text = JSON.stringify({ ...heading, damagedAtMs: this.damagedAtMs, entries: [...this.entries.values()] })
    this.isSaved = true
    await replaceFile(this.parts.path, text, 0o600).catch(() => {
      this.isSaved = false
      this.parts.audit.record('payment.journal-unwritable', {})
    })
  }
}
