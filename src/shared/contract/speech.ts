import { z } from 'zod'
import { MAX_SPOKEN_LENGTH } from '../limits'
import { LANGUAGES } from '../preferences'
import { VOICE_SETTINGS } from '../voice-settings'
import { control, noInput, returns } from './method'
import type { VisitEndReason } from './visit'

/** Being cut short is the usual end of speech, not a failure. With `no-voice` the page tries the system's voices. */
export type SpeechOutcome = 'said' | 'stopped' | 'no-voice'

/** What a keypad or the sound card reports. `key` is one of a keypad's arrows, or its Enter, on the bank's page. */
export type ListenerSignal = 'headphonesIn' | 'headphonesOut' | 'louder' | 'quieter' | 'volume' | 'key'

const text = z.string().max(MAX_SPOKEN_LENGTH)

const manner = z.object({
  language: z.enum(LANGUAGES),
  volumePercent: z.literal(VOICE_SETTINGS.volumePercent.steps),
  wordsPerMinute: z.literal(VOICE_SETTINGS.wordsPerMinute.steps),
})
export type Manner = z.infer<typeof manner>

const farewells = z.object({ logout: text, cleared: text, idle: text, expired: text, crash: text }) satisfies z.ZodType<
  Record<VisitEndReason, string>
>
const farewell = z.object({ texts: farewells, manner })
export type Farewell = z.infer<typeof farewell>

export const speechMethods = {
  /** Answers when all has been said. It cuts short what was being said before. */
  'speech.say': control({
    access: 'anyone',
    sides: ['portal', 'citizen'],
    whileLocked: true,
    /** The idle clock waits for a reading that the person has asked for. */
    input: z.object({ text, manner, isAskedFor: z.boolean() }),
    output: returns<SpeechOutcome>(),
  }),
  'speech.stop': control({
    access: 'anyone',
    sides: ['portal', 'citizen'],
    whileLocked: true,
    input: noInput,
    output: returns<null>(),
  }),
  /** What main is to say when the visit ends, since the page is gone by then. */
  'speech.setFarewell': control({
    access: 'anyone',
    sides: ['portal', 'citizen'],
    whileLocked: true,
    input: z.object({ farewell: farewell.nullable() }),
    output: returns<null>(),
  }),
}

export interface SpeechEvents {
  'speech.signal': ListenerSignal
}
