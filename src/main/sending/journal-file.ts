// The journal as it is stored, on this terminal and in the office's shared folder.
import { createHmac } from 'node:crypto'
import { parse, type ParseError } from 'jsonc-parser'
import { z } from 'zod'

export const JOURNAL_VERSION = 2

const entry = z.object({
  id: z.string(),
  /** Any terminal may settle an entry. The copy with the highest revision counts. */
  revision: z.int(),
  kind: z.enum(['payment', 'filing', 'change']),
  /**
   * - `unanswered`: written before the sending, and left so until something clear is learnt.
   * - `accepted`: the backend or the bank's page said yes.
   * - `confirmed`: the person has also seen that.
   * - `withdrawn`: it certainly did nothing.
   */
  state: z.enum(['unanswered', 'accepted', 'confirmed', 'withdrawn']),
  /** On the backend's clock. */
  atMs: z.number(),
  /** How far that clock was ahead of the terminal's own. */
  backendAheadMs: z.number().default(0),
  /** Keyed hashes of whom and what it concerns. It is found by any of them. */
  about: z.array(z.string()),
  /** The keyed hash of everything that was sent. */
  content: z.string().optional(),
  /** Keyed hashes of the rows that the backend listed just before. Kept only while it is unanswered. */
  listedBefore: z.array(z.string()).optional(),
})
export type Entry = z.infer<typeof entry>

/** Version 1 did not say what an entry was, so it counts as the kind that is kept longest. */
const entryOfVersion1 = entry
  .pick({ id: true, atMs: true, backendAheadMs: true })
  .extend({ source: z.enum(['unknown', 'accepted']), marks: z.array(z.string()) })
  .transform(({ source, marks, ...rest }): Entry => {
    const state = source === 'accepted' ? source : 'unanswered'
    return { ...rest, revision: Number(state === 'accepted'), kind: 'payment', state, about: marks }
  })
const anyEntry = entry.or(entryOfVersion1)

const heading = z.object({
  version: z.literal([1, JOURNAL_VERSION]),
  /** The terminal's own key. An office's key is never stored. */
  key: z.string().optional(),
  /** The same in all files that were written with the same key. */
  keyMark: z.string().optional(),
  /** When entries were found to be lost, on the terminal's clock. */
  damagedAtMs: z.number().optional(),
})
const rows = z.object({ entries: z.array(z.unknown()) })

export type JournalFile = Partial<z.infer<typeof heading>> & { entries: Entry[]; isWhole: boolean }

/** Gives all that can be read, even of a file that is cut off or mistyped. */
export function parseJournal(bytes: Uint8Array): JournalFile {
  const errors: ParseError[] = []
  const json: unknown = parse(new TextDecoder().decode(bytes), errors)
  const [stated, listed] = [heading.safeParse(json).data, rows.safeParse(json).data?.entries]
  const entries = listed?.flatMap((row) => anyEntry.safeParse(row).data ?? []) ?? []
  const isWhole = errors.length === 0 && stated !== undefined && entries.length === listed?.length
  // An entry of a damaged file may itself be cut short, so it gives way to its copy in a whole one.
  if (!isWhole) for (const one of entries) one.revision--
  return { ...heading.pick({ key: true }).safeParse(json).data, ...stated, entries, isWhole }
}

export const hashOf = (key: string, identity: string) => createHmac('sha256', key).update(identity).digest('base64')

export const keyMarkOf = (key: string) => hashOf(key, 'key')

export type Index = ReadonlyMap<string, Entry[]>

export function indexOf(entries: Iterable<Entry>): Index {
  const index = new Map<string, Entry[]>()
  for (const one of entries) {
    for (const hash of one.about) if (!index.get(hash)?.push(one)) index.set(hash, [one])
  }
  return index
}

/** Adds to `known` each of `entries` that is new or has a higher revision, and says whether any was. */
export function keepLatest(known: Map<string, Entry>, entries: Entry[]) {
  const isNews = ({ id, revision }: Entry) => revision > (known.get(id)?.revision ?? -Infinity)
  return entries.filter((one) => isNews(one) && known.set(one.id, one)).length > 0
}
