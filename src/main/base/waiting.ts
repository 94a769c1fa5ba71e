import pLimit from 'p-limit'
import { fail, type Failed, type Result } from '../../shared/result'

/** Returns a function that runs each task only after the one before it has settled. */
export const oneAtATime = () => pLimit(1)

/** What `work` gives, or undefined if it takes longer than `limitMs`. The work itself runs on. */
export async function within<T>(limitMs: number, work: Promise<T>): Promise<T | undefined> {
  let timer: NodeJS.Timeout | undefined
  const late = new Promise<undefined>((resolve) => (timer = setTimeout(() => resolve(undefined), limitMs)))
  return Promise.race([work, late]).finally(() => clearTimeout(timer))
}

interface Limits {
  deadlineMs: number
  signal: AbortSignal | undefined
  /** What the caller is told when the deadline passes. */
  late: Failed
}

/**
 * Answers by the deadline even when the work cannot be interrupted, as with a read from a dead disk.
 * The work is handed a signal that says when nobody is waiting any more.
 */
export async function withDeadline<T>(
  { deadlineMs, signal, late }: Limits,
  work: (givenUp: AbortSignal) => Promise<Result<T>>,
): Promise<Result<T>> {
  if (signal?.aborted) return fail('cancelled')

  const givenUp = new AbortController()
  const giveUp = () => givenUp.abort()
  const interrupted = new Promise<Failed>((resolve) => {
    givenUp.signal.addEventListener('abort', () => resolve(signal?.aborted ? fail('cancelled') : late))
  })
  const deadline = setTimeout(giveUp, deadlineMs)
  signal?.addEventListener('abort', giveUp)
  try {
    return await Promise.race([interrupted, work(givenUp.signal)])
  } finally {
    clearTimeout(deadline)
    signal?.removeEventListener('abort', giveUp)
  }
}

/** Answers `cancelled` as soon as `signal` is aborted. Work that has started runs on. */
export function unlessCancelled<T>(signal: AbortSignal, work: () => Promise<Result<T>>): Promise<Result<T>> {
  if (signal.aborted) return Promise.resolve(fail('cancelled'))
  const { promise, resolve } = Promise.withResolvers<Failed>()
  const cancel = () => resolve(fail('cancelled'))
  signal.addEventListener('abort', cancel)
  return Promise.race([promise, work()]).finally(() => signal.removeEventListener('abort', cancel))
}
