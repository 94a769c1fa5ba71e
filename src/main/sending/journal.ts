import { randomBytes, randomUUID } from 'node:crypto'
import { z } from 'zod'
import type { EarlierPayment } from '../../shared/payments/bills'
import type { StoredFile } from '../base/stored-file'
import { oneAtATime } from '../base/waiting'
import { JOURNAL_VERSION, markOf, storedEntry, timeOf, type Now, type StoredEntry } from './journal-entry'
import type { SharedFolder } from './shared-folder'

const storedJournal = z.object({
  version: z.literal(JOURNAL_VERSION),
  /** The terminal's own key, which an office's key replaces once the entries made with this one have lapsed. */
  key: z.string().optional(),
  entries: z.array(storedEntry.extend({ byOfficeKey: z.boolean().optional() })),
})

interface Entry extends StoredEntry {
  /** The key that its hashes (`marks`) were made with. */
  key: string
}

/** Something that was sent earlier. */
export interface Sent {
  id: string
  source: StoredEntry['source']
  atMs: number
  has(identity: string): boolean
}

export interface JournalParts {
  file: StoredFile
  now(): Now
  /** The secret that the office's terminals have in common. It is never written anywhere. */
  officeKey?: string
  sharedFolder?: SharedFolder
}

const newKey = () => randomBytes(32).toString('base64')

/** Orders two terminals' versions of one entry, the one that knows more last. */
function byKnowledge(a: StoredEntry, b: StoredEntry) {
  const certaintyOf = ({ marks, source }: StoredEntry) => (marks.length === 0 ? 2 : Number(source === 'accepted'))
  return certaintyOf(a) - certaintyOf(b) || a.marks.length - b.marks.length
}

const withMarks = (entry: Entry, identities: string[]): Entry => ({
  ...entry,
  marks: [...entry.marks, ...identities.map((identity) => markOf(entry.key, identity))],
})

/**
 * What was sent for payment or filing in the last three days, as keyed hashes: the one thing that outlives a visit.
 * Without an office key, the key is kept beside them, because the journal must also work where there is no keyring.
 */
export class Journal {
  private entries: Entry[] = []
  private ownKey = newKey()
  /** Until the file has been read it is not written, which would erase what it holds. */
  private isLoaded = false
  private wasLastSearchComplete = true
  /** A charge can be answered after its visit has ended, while the next one pays; so changes take turns. */
  private readonly inTurn = oneAtATime()

  constructor(private readonly parts: JournalParts) {
    // The other terminals must see what a power cut kept this one from sharing.
    if (parts.sharedFolder) void this.inTurn(() => this.refresh())
  }

  /** On the clock that entries are dated by. */
  nowMs() {
    return this.parts.now().backendMs
  }

  /** Gives the function that finds everything sent under an identity, at any terminal of the office, oldest first. */
  async search(): Promise<(identity: string) => Sent[]> {
    await Promise.all([this.inTurn(() => this.refresh()), this.parts.sharedFolder?.catchUp()])
    this.wasLastSearchComplete = this.isLoaded
    const now = this.parts.now()
    const known = this.known()
    const byMark = new Map<string, Sent[]>()
    for (const entry of known) {
      const { id, source, key, marks } = entry
      const atMs = timeOf(entry, now)
      if (atMs === undefined) continue
      const sent = { id, source, atMs, has: (identity: string) => marks.includes(markOf(key, identity)) }
      for (const mark of marks) byMark.set(mark, [...(byMark.get(mark) ?? []), sent])
    }
    const keys = [...new Set(known.map(({ key }) => key))]
    return (identity) => keys.flatMap((key) => byMark.get(markOf(key, identity)) ?? []).sort((a, b) => a.atMs - b.atMs)
  }

  /** Gives the function that finds the latest attempt to pay something. An accepted one counts before an unknown. */
  async lookUp(): Promise<(identity: string) => EarlierPayment | null> {
    const sentAs = await this.search()
    return (identity) => {
      const attempts = sentAs(identity)
      const found = attempts.findLast(({ source }) => source === 'accepted') ?? attempts.at(-1)
      return found ? { source: found.source, atMs: found.atMs } : null
    }
  }

  /**
   * For what may be sent only once it is on the disk. Gives the entry's id, or undefined if the file could not be
   * written, or could not be read when the caller looked for earlier attempts.
   */
  async add(identities: string[]): Promise<string | undefined> {
    if (!this.wasLastSearchComplete) return undefined
    const { id, isWritten } = await this.append(identities)
    if (!isWritten) await this.remove(id)
    return isWritten ? id : undefined
  }

  /** As `add`, for what is sent whatever the state of the disk. The entry then lasts as long as the process. */
  async note(identities: string[]): Promise<string> {
    return (await this.append(identities)).id
  }

  /** If this or `remove` cannot write, a restart finds the entry unknown, which errs on the side of a warning. */
  accept(id: string, moreIdentities: string[] = []) {
    return this.replace(id, (entry) => [{ ...withMarks(entry, moreIdentities), source: 'accepted' }])
  }

  amend(id: string, moreIdentities: string[]) {
    return this.replace(id, (entry) => [withMarks(entry, moreIdentities)])
  }

  /** Only for an attempt that certainly did nothing, or whose outcome has since become known. */
  remove(id: string) {
    const isAnothers = this.shared().some((entry) => entry.id === id)
    return this.replace(id, (entry) => (isAnothers ? [{ ...entry, marks: [] }] : []))
  }

  private async append(identities: string[]) {
    const id = randomUUID()
    const isWritten = await this.change(() => {
      const { backendMs, localMs } = this.parts.now()
      const key = this.parts.officeKey ?? this.ownKey
      const marks = identities.map((identity) => markOf(key, identity))
      const time = { atMs: Math.round(backendMs), backendAheadMs: Math.round(backendMs - localMs) }
      return [...this.entries, { id, ...time, source: 'unknown', marks, key }]
    })
    await this.parts.sharedFolder?.catchUp()
    return { id, isWritten }
  }

  private async replace(id: string, by: (entry: Entry) => Entry[]) {
    await this.change(() => {
      const entry = this.known().find((candidate) => candidate.id === id)
      return [...this.entries.filter((kept) => kept.id !== id), ...(entry ? by(entry) : [])]
    })
  }

  private shared(): Entry[] {
    const { officeKey: key, sharedFolder } = this.parts
    return key && sharedFolder ? sharedFolder.othersEntries.map((entry) => ({ ...entry, key })) : []
  }

  private known(): Entry[] {
    const versions = [...this.shared(), ...this.entries].sort(byKnowledge)
    return [...new Map(versions.map((entry) => [entry.id, entry])).values()]
  }

  private change(entriesAfter: () => Entry[]) {
    return this.inTurn(async () => {
      await this.refresh()
      this.entries = entriesAfter()
      return this.save()
    })
  }

  private async refresh() {
    if (!this.isLoaded) await this.load()
    const now = this.parts.now()
    if (!now.hasBackendTime) return
    const live = this.entries.filter((entry) => timeOf(entry, now) !== undefined)
    if (live.length === this.entries.length) return
    this.entries = live
    // A new key keeps old copies of the file from being compared with new ones.
    if (live.length === 0) this.ownKey = newKey()
    await this.save()
  }

  private async load() {
    const read = await this.parts.file.tryRead()
    if (!read.isRead) return
    const stored = storedJournal.safeParse(read.content).data
    this.ownKey = stored?.key ?? this.ownKey
    const entries = (stored?.entries ?? []).flatMap(({ byOfficeKey, ...entry }) => {
      const key = byOfficeKey ? this.parts.officeKey : this.ownKey
      return key === undefined ? [] : [{ ...entry, key }]
    })
    this.entries = [...entries, ...this.entries]
    this.isLoaded = true
    this.share()
  }

  private async save(): Promise<boolean> {
    if (!this.isLoaded) return false
    this.share()
    const own = this.madeWith(this.ownKey)
    const entries = [...own, ...this.madeWith(this.parts.officeKey).map((entry) => ({ ...entry, byOfficeKey: true }))]
    const needsOwnKey = own.length > 0 || this.parts.officeKey === undefined
    try {
      await this.parts.file.write({ version: JOURNAL_VERSION, ...(needsOwnKey && { key: this.ownKey }), entries })
      return true
    } catch {
      return false
    }
  }

  private share() {
    this.parts.sharedFolder?.publish(this.madeWith(this.parts.officeKey))
  }

  /** The entries whose marks were made with `key`, without it. */
  private madeWith(key: string | undefined): StoredEntry[] {
    return this.entries.flatMap(({ key: used, ...entry }) => (used === key ? [entry] : []))
  }
}
