import { createHmac, randomBytes, randomUUID } from 'node:crypto'
import { z } from 'zod'
import type { EarlierPayment } from '../../shared/payments/bills'
import type { StoredFile } from '../base/stored-file'

const FORMAT_VERSION = 1
/** How long the backend may take to book a payment. */
export const BOOKING_TIME_MS = 3 * 24 * 60 * 60 * 1000

const entry = z.object({
  id: z.string(),
  atMs: z.number(),
  source: z.enum(['unknown', 'accepted']),
  marks: z.array(z.string()),
})
type Entry = z.infer<typeof entry>

const stored = z.object({ version: z.literal(FORMAT_VERSION), key: z.string(), entries: z.array(entry) })
type Content = z.infer<typeof stored>

const empty = (): Content => ({ version: FORMAT_VERSION, key: randomBytes(32).toString('base64'), entries: [] })
const markOf = ({ key }: Content, identity: string) => createHmac('sha256', key).update(identity).digest('base64')

/**
 * What this terminal has sent for payment in the last three days, as keyed hashes: the one thing that outlives a
 * visit. The key is kept beside them, because the journal must also work where there is no keyring.
 */
export class Journal {
  private content?: Content
  /** A charge can be answered after its visit has ended, while the next one pays; so changes take turns. */
  private turn: Promise<unknown> = Promise.resolve()

  constructor(
    private readonly file: StoredFile,
    private readonly nowMs: () => number,
  ) {}

  /** Gives the function that finds the latest attempt to pay something. An accepted one counts before an unknown. */
  async lookUp(): Promise<(identity: string) => EarlierPayment | null> {
    const content = await this.inTurn(() => this.current())
    return (identity) => {
      const mark = markOf(content, identity)
      const attempts = content.entries.filter(({ marks }) => marks.includes(mark))
      const found = attempts.findLast(({ source }) => source === 'accepted') ?? attempts.at(-1)
      return found ? { source: found.source, atMs: found.atMs } : null
    }
  }

  /** Gives the entry's id once it is on the disk, and undefined if it could not be written. */
  async add(identities: string[]): Promise<string | undefined> {
    const id = randomUUID()
    const isWritten = await this.change((content) => [
      ...content.entries,
      { id, atMs: this.nowMs(), source: 'unknown', marks: identities.map((identity) => markOf(content, identity)) },
    ])
    return isWritten ? id : undefined
  }

  /** If this or `remove` cannot write, the entry stays unknown, which errs on the side of a warning. */
  async accept(id: string) {
    await this.change(({ entries }) => entries.map((kept) => (kept.id === id ? { ...kept, source: 'accepted' } : kept)))
  }

  /** Only for an attempt that certainly charged nothing. */
  async remove(id: string) {
    await this.change(({ entries }) => entries.filter((kept) => kept.id !== id))
  }

  private change(entriesAfter: (content: Content) => Entry[]) {
    return this.inTurn(async () => {
      const content = await this.current()
      return this.save({ ...content, entries: entriesAfter(content) })
    })
  }

  private async current(): Promise<Content> {
    this.content ??= stored.safeParse(await this.file.read()).data ?? empty()
    const entries = this.content.entries.filter(({ atMs }) => this.nowMs() - atMs < BOOKING_TIME_MS)
    if (entries.length < this.content.entries.length) {
      this.content = entries.length > 0 ? { ...this.content, entries } : empty()
      await this.save(this.content)
    }
    return this.content
  }

  private async save(content: Content): Promise<boolean> {
    try {
      await this.file.write(content)
    } catch {
      return false
    }
    this.content = content
    return true
  }

  private inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
    const result = this.turn.then(work)
    this.turn = result.catch(() => undefined)
    return result
  }
}
