import type { Failure } from './result'

/** These say that someone on the way gave up waiting, not that the backend refused. */
const GAVE_UP_STATUSES = [408, 502, 504]

/** Whether a filing that failed may be on record all the same. Any other reason that the backend gives is believed. */
export function mayHaveArrived(failure: Failure) {
  if (failure.kind === 'rejected') return GAVE_UP_STATUSES.includes(failure.status)
  return failure.kind === 'unconfirmed'
}
