// Gathers what the journal and the backend say of earlier sendings. It concludes nothing: see `decision.ts`.
import type { Result } from '../../shared/result'
import type { EarlierSending, Listed } from '../../shared/sending'
import { foldForSearch } from '../../shared/text'
import { within } from '../base/waiting'
import { perVisit, type Visit } from '../visit/visit'
import { isReasonToAsk, type Earlier } from './decision'
import type { Journal } from './journal'
import type { Entry } from './journal-file'
import type { Question } from './questions'

/** Someone who has already waited for a write must not wait as long again for each read. */
const READ_DEADLINE_MS = 5000
/** How many of the newest rows are shown when it is not known which are new. */
const LATEST_ROWS = 3

/** What reading the backend showed of a change. */
export type Finding<Value> = { found: Value } | 'absent' | 'unknown'

export interface Sending<Value> {
  of: EarlierSending['of']
  /** The account and the kind of thing, such as the form. While one is unanswered, any other of them asks first. */
  about: [account: string, kind: string]
  /** All that a filing holds. It must not have a password, because its hash is stored. */
  content?: unknown
  send: () => Promise<Result<Value>>
  /** The list in which it would appear, newest first. The person judges what is new in it. */
  list?: () => Promise<Result<Listed[]>>
  /** The id or number in that list, if the backend's answer gives one. */
  idOf?: (value: Value) => string
  /** For a change whose result the backend shows beyond doubt, such as a password that works. */
  find?: () => Promise<Finding<Value>>
}

/** Entries whose confirmation this visit's page was given. */
export const toldIn = perVisit(() => new Set<string>())

export const rowIdentity = ({ about: [account, kind], of }: Pick<Sending<unknown>, 'about' | 'of'>, id: string) =>
  JSON.stringify([account, of === 'request' ? of : kind, 'record', id])

export async function survey<Value>(journal: Journal, visit: Visit, sending: Sending<Value>) {
  const { of, about, content, list, find } = sending
  const kind = content === undefined ? 'change' : 'filing'
  const [seen, read] = await Promise.all([journal.look(kind), list && within(READ_DEADLINE_MS, list())])
  const rows = read?.ok ? read.value : undefined
  const identities = {
    about: [JSON.stringify(about)],
    content: kind === 'filing' ? foldForSearch(JSON.stringify([about, content])) : undefined,
  }
  const entries = identities.about.flatMap((identity) => seen.find(identity))
  const isAnyUnanswered = entries.some(({ state }) => state === 'unanswered')
  const finding = (find && isAnyUnanswered && (await within(READ_DEADLINE_MS, find()))) || 'unknown'

  const ownersOf = ({ id, number }: Listed) =>
    [id, number].flatMap((name) => (name ? seen.find(rowIdentity(sending, name)) : []))
  function rowsOf({ id: entryId, state, listedBefore }: Entry) {
    if (state !== 'unanswered') return rows?.filter((row) => ownersOf(row).some(({ id }) => id === entryId))
    const before = new Set(listedBefore)
    const isNew = ({ id }: Listed) => !journal.hashesOf(rowIdentity(sending, id)).some((hash) => before.has(hash))
    return rows
      ?.filter((row) => isNew(row) && ownersOf(row).length === 0)
      .slice(0, listedBefore ? undefined : LATEST_ROWS)
  }
  const isIdentical = ({ content: hash = '' }: Entry) => journal.hashesOf(identities.content ?? '').includes(hash)
  function describe(entry: Entry): Earlier {
    if (entry.state === 'accepted' && !toldIn(visit).has(entry.id)) return { state: 'accepted' }
    if (entry.state !== 'unanswered') return { state: 'confirmed', isIdentical: isIdentical(entry) }
    const isAbsent = list ? rowsOf(entry)?.length === 0 : finding === 'absent'
    const backendShows = typeof finding === 'object' ? 'it' : isAbsent ? 'nothing' : 'unclear'
    return { state: 'unanswered', ageMs: journal.nowMs() - entry.atMs, backendShows }
  }

  const described = entries.map((entry) => ({ entry, earlier: describe(entry) }))
  const reasons = described.filter(({ earlier }) => isReasonToAsk(earlier)).map(({ entry }) => entry)
  const latest = reasons.findLast(({ state }) => state === 'unanswered') ?? reasons.at(-1)
  const listed = rows ? [...new Set(reasons.flatMap((entry) => rowsOf(entry) ?? []))] : null
  const question: Question = {
    shown: {
      of,
      state: latest ? (latest.state === 'unanswered' ? 'unanswered' : 'accepted') : 'unchecked',
      atMs: latest ? journal.timeOf(latest) : null,
      listed,
      isSame: reasons.every(isIdentical),
    },
    fingerprint: JSON.stringify([identities, reasons.map(({ id }) => id), listed?.map(({ id }) => id) ?? []]),
    async recognise(listedId) {
      const matching = reasons.filter((entry) => rowsOf(entry)?.some(({ id }) => id === listedId))
      // If different things are unanswered, one row cannot settle them all.
      if (new Set(matching.map((entry) => entry.content)).size > 1) return
      await Promise.all(matching.map((entry) => journal.settle(entry, 'confirmed', [rowIdentity(sending, listedId)])))
    },
  }
  const listedBefore = rows?.map(({ id }) => rowIdentity(sending, id))
  // A change that the backend itself can be asked about needs no journal to be safe.
  const known = {
    earlier: described.map(({ earlier }) => earlier),
    isJournalComplete: seen.isComplete || kind === 'change',
  }
  const unanswered = entries.filter(({ state }) => state === 'unanswered')
  return { seen, known, finding, question, unanswered, identities: { ...identities, listedBefore } }
}
