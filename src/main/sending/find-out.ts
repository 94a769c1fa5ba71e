// After a write that got no clear answer, what the backend now shows can still tell what became of it.
import { fail, ok, type Result } from '../../shared/result'
import { within } from '../base/waiting'
import { perVisit, type Visit } from '../visit/visit'

/** Someone who has already waited for a write must not wait as long again for each read. */
export const LOOK_DEADLINE_MS = 5000

/** What reading showed: the write's result, that it did not happen, or nothing. */
export type Finding<Value> = { found: Value } | 'absent' | 'unknown'

/** For a write without a result. `isThere` is undefined when the backend could not be read. */
export function findingOf(isThere: boolean | undefined): Finding<null> {
  if (isThere === undefined) return 'unknown'
  return isThere ? { found: null } : 'absent'
}

/** Any result but `unconfirmed` is passed on as it is. */
export async function findOut<Value>(sent: Result<Value>, look: () => Promise<Finding<Value>>): Promise<Result<Value>> {
  if (sent.ok || sent.failure.kind !== 'unconfirmed') return sent
  const { messages, mayStillArrive } = sent.failure
  const finding = (await within(LOOK_DEADLINE_MS, look())) ?? 'unknown'
  if (typeof finding === 'object') return ok(finding.found)
  if (finding === 'absent' && mayStillArrive) return sent
  return fail({ kind: finding === 'absent' ? 'not-recorded' : 'unconfirmed', ...(messages && { messages }) })
}

interface Change<Value> {
  /** Identifies the change, so that a second attempt at it is recognised. */
  identity: unknown[]
  send: () => Promise<Result<Value>>
  look: () => Promise<Finding<Value>>
  /** The backend would make it twice, so it is not sent again while the first attempt is unknown. */
  wouldDouble?: boolean
}

const unanswered = perVisit(() => new Set<string>())

/** Changes something in an account. A second attempt first looks whether the first one worked after all. */
export async function changeOnce<Value>(visit: Visit, change: Change<Value>): Promise<Result<Value>> {
  const identity = JSON.stringify(change.identity)
  const earlier = unanswered(visit).has(identity)
    ? ((await within(LOOK_DEADLINE_MS, change.look())) ?? 'unknown')
    : 'absent'
  if (earlier === 'unknown' && change.wouldDouble) return fail('unconfirmed')

  const result = typeof earlier === 'object' ? ok(earlier.found) : await findOut(await change.send(), change.look)
  if (result.ok) unanswered(visit).delete(identity)
  else if (['unconfirmed', 'not-recorded'].includes(result.failure.kind)) unanswered(visit).add(identity)
  // The backend may be refusing only because the first attempt used up the code or the password.
  else if (earlier === 'unknown') return fail('unconfirmed')
  return result
}
