import type { Failure } from './result'

const REQUEST_TIMEOUT = 408

/** Whether a filing that failed may be on record all the same. A server can store a request, then fail and say so. */
export function mayHaveArrived(failure: Failure) {
  if (failure.kind === 'rejected') return failure.status >= 500 || failure.status === REQUEST_TIMEOUT
  return failure.kind === 'unconfirmed'
}
