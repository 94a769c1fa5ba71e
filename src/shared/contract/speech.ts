import { z } from 'zod'
import { MAX_SPOKEN_LENGTH } from '../limits'
import { LANGUAGES } from '../preferences'
import { control, noInput, returns } from './method'

/** Being cut short is the usual end of speech, not a failure. With `no-voice` the page tries the system's voices. */
export type SpeechOutcome = 'said' | 'stopped' | 'no-voice'

export const speechMethods = {
  /** Answers when all has been said. It cuts short what was being said before. */
  'speech.say': control({
    access: 'anyone',
    sides: ['portal', 'citizen'],
    whileLocked: true,
    input: z.object({ text: z.string().max(MAX_SPOKEN_LENGTH), language: z.enum(LANGUAGES) }),
    output: returns<SpeechOutcome>(),
  }),
  'speech.stop': control({
    access: 'anyone',
    sides: ['portal', 'citizen'],
    whileLocked: true,
    input: noInput,
    output: returns<null>(),
  }),
}
