import { perVisit, type Visit } from '../visit/visit'

const scans = perVisit(() => ({ stopping: new AbortController() }))

/** Aborts on `stopScan`, and when the visit ends. */
export const scanSignal = (visit: Visit) => AbortSignal.any([visit.signal, scans(visit).stopping.signal])

export function stopScan(visit: Visit) {
  const state = scans(visit)
  state.stopping.abort()
  state.stopping = new AbortController()
}
