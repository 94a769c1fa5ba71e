import { z } from 'zod'
import type { Errand, OfficeInformation } from '../guide'
import type { HeldDocument } from './documents'
import { action, longText, noInput, read, returns, shortText } from './method'

export interface OfficeHelp extends OfficeInformation {
  /** True when these are the demo's invented details. The screen and the slip must then say so. */
  isSample: boolean
  /** Whether this terminal takes fines and fees that are not on the taxpayer's record. */
  takes: { fines: boolean; fees: boolean }
}

const sheet = z.object({
  office: shortText,
  title: shortText,
  lists: z.array(z.object({ title: longText, items: z.array(longText).max(100) })).max(20),
  notes: z.array(longText).max(5),
})
export type Sheet = z.infer<typeof sheet>

export const guideMethods = {
  'guide.errands': read({ access: 'anyone', input: noInput, output: returns<Errand[]>() }),
  'guide.office': read({ access: 'anyone', input: noInput, output: returns<OfficeHelp>() }),
  /** A slip of the guide, to take home. The page supplies the translated text. It holds nothing personal. */
  'guide.sheet': action({
    access: 'anyone',
    citizenConfirms: 'nothing',
    input: sheet,
    output: returns<HeldDocument>(),
  }),
}
