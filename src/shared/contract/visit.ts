import { method, noInput, returns } from './method'

export type VisitEndReason = 'logout' | 'idle' | 'expired' | 'crash'

export const visitMethods = {
  /** A touch or a key: it begins the visit, and keeps it from idling. */
  'visit.touch': method({ access: 'anyone', input: noInput, output: returns<null>() }),
  /** "I need more time", the one thing that dismisses the idle warning. */
  'visit.extend': method({ access: 'anyone', input: noInput, output: returns<null>() }),
  'visit.end': method({ access: 'anyone', input: noInput, output: returns<null>() }),
}

export interface VisitEvents {
  'visit.idleWarning': { secondsLeft: number }
  'visit.extended': null
  'visit.ended': null
}
