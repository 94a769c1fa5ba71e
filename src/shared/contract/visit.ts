import { z } from 'zod'
import { method, noInput, returns } from './method'

/** `cleared`: ended on purpose with nobody signed in, as by starting over or by leaving the staff panel. */
export type VisitEndReason = 'logout' | 'cleared' | 'idle' | 'expired' | 'crash'

export const visitMethods = {
  /** A touch or a key: it begins the visit, and keeps it from idling. */
  'visit.touch': method({ access: 'anyone', input: noInput, output: returns<null>() }),
  /** "I need more time", the one thing that dismisses the idle warning. */
  'visit.extend': method({ access: 'anyone', input: noInput, output: returns<null>() }),
  /** Whether the end of a job is on the screen. While it is, a kiosk warns of idleness much sooner. */
  'visit.setFinished': method({
    access: 'anyone',
    input: z.object({ finished: z.boolean() }),
    output: returns<null>(),
  }),
  'visit.end': method({ access: 'anyone', input: noInput, output: returns<null>() }),
}

export interface VisitEvents {
  'visit.idleWarning': { secondsLeft: number }
  'visit.extended': null
  'visit.ended': null
}
