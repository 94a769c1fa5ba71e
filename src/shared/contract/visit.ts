import { z } from 'zod'
import { control, noInput, returns } from './method'

/** `cleared`: ended on purpose with nobody signed in, as by starting over or by leaving the staff panel. */
export type VisitEndReason = 'logout' | 'cleared' | 'idle' | 'expired' | 'crash'

export const visitMethods = {
  /** A touch or a key: it begins the visit, and keeps it from idling. */
  'visit.touch': control({
    access: 'anyone',
    sides: ['portal', 'citizen'],
    whileLocked: true,
    input: noInput,
    output: returns<null>(),
  }),
  /** "I need more time", the one thing that dismisses the idle warning. */
  'visit.extend': control({
    access: 'anyone',
    sides: ['portal', 'citizen'],
    whileLocked: true,
    input: noInput,
    output: returns<null>(),
  }),
  /**
   * Whether the screen shows a finished task, such as a payment's result. The person is then likely to walk away, so a
   * kiosk gives the idle warning much sooner.
   */
  'visit.setFinished': control({
    access: 'anyone',
    sides: ['portal', 'citizen'],
    whileLocked: true,
    input: z.object({ finished: z.boolean() }),
    output: returns<null>(),
  }),
  'visit.end': control({
    access: 'anyone',
    sides: ['portal', 'citizen'],
    whileLocked: true,
    input: noInput,
    output: returns<null>(),
  }),
}

export interface VisitEvents {
  'visit.idleWarning': { secondsLeft: number }
  'visit.extended': null
  'visit.ended': null
}
