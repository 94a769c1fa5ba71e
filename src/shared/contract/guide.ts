import { z } from 'zod'
import type { Errand, OfficeInformation } from '../guide'
import type { HeldDocument } from './documents'
import { longText, method, noInput, returns, shortText } from './method'

export interface OfficeHelp extends OfficeInformation {
  /** The demo's invented details, which the screen and the paper must mark as such. */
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
  'guide.errands': method({ access: 'anyone', input: noInput, output: returns<Errand[]>() }),
  'guide.office': method({ access: 'anyone', input: noInput, output: returns<OfficeHelp>() }),
  /** A page of the guide, to take home. The screen words it, in the reader's language. It holds nothing personal. */
  'guide.sheet': method({ access: 'anyone', action: true, input: sheet, output: returns<HeldDocument>() }),
}
