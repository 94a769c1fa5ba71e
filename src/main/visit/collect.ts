import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'

let collect: (() => void) | undefined

function exposeCollector() {
  // Only a context that is made after the flag is set has `gc`.
  setFlagsFromString('--expose-gc')
  const gc: unknown = runInNewContext('gc')
  return () => void (typeof gc === 'function' && Reflect.apply(gc, undefined, []))
}

/** Frees main's share of the visits that have ended: their tokens, answers and documents. */
export function collectEndedVisits() {
  collect ??= exposeCollector()
  collect()
}
