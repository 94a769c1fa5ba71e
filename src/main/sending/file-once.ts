// Every filing goes through here. It is written to the journal before it is sent. If its answer is lost, a second
// attempt is then recognised in a later visit, after a restart, or at another terminal.
import { fail, ok, type Result } from '../../shared/result'
import { foldForComparing } from '../../shared/text'
import { within } from '../base/waiting'
import { findRecord, sentAfter, type FilingRecord } from './filing-records'
import { findOut, LOOK_DEADLINE_MS, type Finding } from './find-out'
import type { Journal, Sent } from './journal'
import type { Visit } from '../visit/visit'

/** For this long, the backend may still be working on a filing that it has not answered. */
const STILL_WORKING_MS = 60 * 1000

// What the person was told about a filing is recorded in its journal entry, as one more hash.
const TOLD_CONFIRMED = 'told: confirmed'
const TOLD_FOUND = 'told: found after a lost answer'
const TOLD_ABSENT = 'told: not there'

export type FilingKind = `form ${number}` | `reply to ${string}` | 'support'

export interface Filing<Value> {
  kind: FilingKind
  /** Identifies the person who files. */
  account: string
  /**
   * The answers that say what the filing is about, such as the vehicle. Changing only other answers still brings the
   * warning.
   */
  about: string[]
  /** Everything that was typed and chosen. */
  content: string[]
  /** The person has been warned, and wants it sent all the same. */
  resend: boolean
  send: () => Promise<Result<Value>>
  /** Reads the backend's list in which the filing would appear, newest first. Undefined if it cannot be read. */
  records: () => Promise<FilingRecord<Value>[] | undefined>
  /** The id that the backend's answer gives it. */
  idOf?: (value: Value) => string
}

function identitiesOf<Value>({ account, kind, about, content }: Filing<Value>) {
  const identity = (...parts: unknown[]) => JSON.stringify([account, kind, ...parts])
  return {
    kind: identity(),
    about: identity('about', about.map(foldForComparing)),
    content: identity('content', content.map(foldForComparing)),
    record: (id: string) => JSON.stringify([account, kind.startsWith('form') ? 'request' : kind, 'record', id]),
  }
}

/** One attempt to file, with what the journal knows of the earlier ones. */
class Attempt<Value> {
  private readonly identities

  constructor(
    private readonly journal: Journal,
    private readonly visit: Visit,
    private readonly filing: Filing<Value>,
  ) {
    this.identities = identitiesOf(filing)
  }

  async run(): Promise<Result<Value>> {
    const [sentAs, before] = await Promise.all([this.journal.search(), within(LOOK_DEADLINE_MS, this.filing.records())])
    const earlier = sentAs(this.identities.about).filter((sent) => this.isWorthAWarning(sent))
    if (!this.filing.resend) {
      for (const sent of earlier.toReversed()) {
        const instead = await this.settle(sent, before)
        if (instead) return instead
      }
    }
    const result = await this.send(before)
    // The person has filed again knowingly, or the earlier ones never arrived.
    if (result.ok) await Promise.all(earlier.map((sent) => this.close(sent)))
    return result
  }

  private isWorthAWarning(sent: Sent) {
    return !sent.has(TOLD_CONFIRMED) && (!sent.has(TOLD_FOUND) || sent.has(this.identities.content))
  }

  private close({ id, source }: Sent) {
    return source === 'accepted' ? this.journal.accept(id, [TOLD_CONFIRMED]) : this.journal.remove(id)
  }

  /** What to answer in place of sending, because of an earlier filing. Undefined if that one never arrived. */
  private async settle(sent: Sent, records: FilingRecord<Value>[] | undefined): Promise<Result<Value> | undefined> {
    const { record: recordIdentity, content } = this.identities
    let record = records?.find(({ id, number }) => sent.has(recordIdentity(id)) || sent.has(recordIdentity(number)))
    if (sent.source === 'unknown') {
      const finding = await this.look(sent.id, records)
      if (typeof finding === 'string') {
        if (sent.has(TOLD_ABSENT)) return undefined
        if (finding === 'unknown') return fail({ kind: 'unconfirmed', heldBack: true })
        if (this.journal.nowMs() - sent.atMs < STILL_WORKING_MS)
          return fail({ kind: 'unconfirmed', heldBack: true, mayStillArrive: true })
        await this.journal.remove(sent.id)
        return undefined
      }
      record = finding.found
    }
    const isNews = !sent.has(TOLD_FOUND)
    // These answers are added to the entry, so that sending them again brings the warning again.
    if (isNews) await this.accept(sent.id, record?.id, [TOLD_FOUND, content])
    if (record && isNews && sent.has(content)) return ok(record.value)
    return fail({ kind: 'already-filed', ...(record?.number && { number: record.number }) })
  }

  private async send(before: FilingRecord<Value>[] | undefined): Promise<Result<Value>> {
    const { kind, about, content } = this.identities
    const entryId = await this.journal.note([kind, about, content, ...(before ? [sentAfter(before[0])] : [])])
    const sent = await this.filing.send()
    if (sent.ok) {
      await this.accept(entryId, this.filing.idOf?.(sent.value), [TOLD_CONFIRMED])
      return sent
    }

    const result = await findOut(sent, async () => this.look(entryId, await this.filing.records()))
    if (result.ok) {
      await this.accept(entryId, result.value.id, [TOLD_FOUND])
      return ok(result.value.value)
    }
    if (result.failure.kind === 'unconfirmed') return result
    // A filing that was not found is looked for again before the next attempt, in case it was only late.
    await (result.failure.kind === 'not-recorded'
      ? this.journal.amend(entryId, [TOLD_ABSENT])
      : this.journal.remove(entryId))
    return result
  }

  private async look(entryId: string, records?: FilingRecord<Value>[]): Promise<Finding<FilingRecord<Value>>> {
    const sentAs = await this.journal.search()
    const ofKind = sentAs(this.identities.kind)
    const sent = ofKind.find(({ id }) => id === entryId)
    if (!sent || !records) return 'unknown'
    const isTaken = ({ id, number }: FilingRecord<Value>) =>
      [id, number].some((name) => sentAs(this.identities.record(name)).length > 0)
    // A new record may belong to another filing whose answer was lost. Other attempts at this same filing are left out,
    // because a record of any of them means that it is filed.
    const doubts = ofKind.filter(
      (other) => other.source === 'unknown' && !other.has(TOLD_ABSENT) && !other.has(this.identities.about),
    )
    return findRecord(sent, { records, isTaken, doubts, nowMs: this.journal.nowMs() })
  }

  /** The `told` marks record what the person was shown, so they are left out if the visit has already ended. */
  private accept(entryId: string, recordId: string | undefined, told: string[]) {
    const marks = [...(recordId ? [this.identities.record(recordId)] : []), ...(this.visit.hasEnded ? [] : told)]
    return this.journal.accept(entryId, marks)
  }
}

/** After a filing that may have arrived, one like it goes out only if reading shows that it did not, or as a `resend`. */
export const fileOnce = <Value>(journal: Journal, visit: Visit, filing: Filing<Value>) =>
  new Attempt(journal, visit, filing).run()
