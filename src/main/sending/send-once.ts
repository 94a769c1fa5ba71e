// Every filing and every change of an account goes through here. It is in the journal before it is sent, so a second
// attempt is recognised in a later visit, after a restart, or at another terminal.
import type { VisitEndReason } from '../../shared/contract/visit'
import { fail, ok, type Result } from '../../shared/result'
import type { Visit } from '../visit/visit'
import { decide } from './decision'
import type { Journal } from './journal'
import type { Entry } from './journal-file'
import { ask, takeAgreement } from './questions'
import { rowIdentity, survey, toldIn, type Sending } from './survey'

/** After these, a confirmation that was handed to the page has been on the screen. */
const CALM_ENDINGS: (VisitEndReason | undefined)[] = ['logout', 'cleared', 'idle']

/** A power cut or a crash can come between the backend's answer and the screen, so this waits for the visit's end. */
function confirmOnceSeen(journal: Journal, visit: Visit, entry: Entry) {
  if (visit.hasEnded) return
  toldIn(visit).add(entry.id)
  visit.onEnd(() => {
    if (CALM_ENDINGS.includes(visit.endReason)) void journal.settle(entry, 'confirmed')
  })
}

export async function sendOnce<Value>(journal: Journal, visit: Visit, sending: Sending<Value>): Promise<Result<Value>> {
  const confirm = (entries: Entry[]) => Promise.all(entries.map((entry) => journal.settle(entry, 'confirmed')))
  const agreedTo = takeAgreement(visit)
  let before, entry
  do {
    before = await survey(journal, visit, sending)
    if (visit.hasEnded) return fail('cancelled')
    const decision = decide({ ...before.known, hasAgreed: agreedTo === before.question.fingerprint })
    if (decision === 'ask-first') return fail({ kind: 'held-back', earlier: ask(visit, before.question) })
    if (decision === 'already-there' && typeof before.finding === 'object') {
      await confirm(before.unanswered)
      return ok(before.finding.found)
    }
    entry = await journal.begin(before.seen, before.identities)
  } while (!entry)

  const sent = await sending.send()
  if (sent.ok) {
    const id = sending.idOf?.(sent.value)
    if (entry.kind === 'change') await confirm([entry, ...(sending.list ? [] : before.unanswered)])
    else await journal.settle(entry, 'accepted', id ? [rowIdentity(sending, id)] : [])
    if (entry.kind === 'filing') confirmOnceSeen(journal, visit, entry)
    return sent
  }

  const { failure } = sent
  if (failure.kind !== 'unconfirmed') {
    await journal.settle(entry, 'withdrawn')
    // The backend may be refusing only because an earlier attempt has used up the code or the password.
    if (!sending.find || before.unanswered.length === 0) return sent
  }
  const { finding, question, unanswered } = await survey(journal, visit, sending)
  if (typeof finding === 'object') {
    await confirm(unanswered)
    return ok(finding.found)
  }
  if (failure.kind !== 'unconfirmed') return finding === 'absent' ? sent : fail('unconfirmed')
  return fail({ ...failure, earlier: ask(visit, question) })
}
