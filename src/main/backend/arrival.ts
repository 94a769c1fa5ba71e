// Decides whether a commit (a call that files, charges or changes something) took effect. It is `unconfirmed` unless
// the answer clearly shows success or clearly shows failure.
import type { z } from 'zod'
import { fail, type Failed, type Result } from '../../shared/result'
import type { HttpAnswer, HttpFailure } from './http'
import { hasSignOfNo } from './signs-of-no'
import { readJson, readWrapper, unwrap } from './wrapper'

const REQUEST_TIMEOUT = 408
const NOT_IMPLEMENTED = 501

/**
 * Whether the status proves that the backend did nothing. A server error, a time-out or a redirect does not, because
 * each can come after the work is done.
 */
const isRefusal = (status: number) =>
  status === NOT_IMPLEMENTED || (status >= 400 && status < 500 && status !== REQUEST_TIMEOUT)

/** For a commit that got no whole answer. */
export const unansweredCommit = ({ connected }: HttpFailure): Failed => fail(connected ? 'unconfirmed' : 'unreachable')

export function readCommitAnswer<Data>(answer: HttpAnswer, data: z.ZodType<Data>): Result<Data> {
  const wrapper = readWrapper(answer)
  const read = unwrap(wrapper, data)
  const statuses = [answer.status, wrapper?.status_code ?? answer.status].filter((status) => status >= 300)
  if (read.ok) {
    // An answer with data, such as a request's number, proves success. One without is distrusted if anything in it
    // suggests a refusal.
    const isClear = statuses.length === 0 && (read.value !== null || !hasSignOfNo(readJson(answer.body)))
    return isClear ? read : fail('unconfirmed')
  }

  const messages = read.failure.kind === 'rejected' ? read.failure.messages : undefined
  if (statuses.length > 0 ? statuses.every(isRefusal) : messages) return read
  return fail({ kind: 'unconfirmed', ...(messages && { messages }) })
}
