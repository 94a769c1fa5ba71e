import { z } from 'zod'
import type { Wording } from '../guide'
import { read, returns } from './method'

const legalKind = z.enum(['terms', 'privacy'])
export type LegalKind = z.infer<typeof legalKind>

export const legalMethods = {
  /** The administrator's plain text, or null when the config names none. */
  'legal.text': read({
    access: 'anyone',
    sides: ['portal', 'citizen'],
    input: z.object({ kind: legalKind }),
    output: returns<Wording | null>(),
  }),
}
