import { z } from 'zod'
import { longText, method, returns, shortText } from './method'

export type MediaType = 'application/pdf' | 'image/png' | 'image/jpeg' | 'image/gif'

/** A PDF or a picture that main keeps in memory for this visit, to be shown, printed or saved. */
export interface HeldDocument {
  id: string
  name: string
  mediaType: MediaType
}

const heldDocument = z.object({ id: z.uuid() })

export const documentMethods = {
  'documents.read': method({ access: 'anyone', input: heldDocument, output: returns<Uint8Array<ArrayBuffer>>() }),
  'documents.print': method({ access: 'anyone', action: true, input: heldDocument, output: returns<null>() }),
  /** Opens the native save dialog, at an unlocked counter only. Backing out of it is `cancelled`. */
  'documents.save': method({ access: 'anyone', action: true, input: heldDocument, output: returns<null>() }),
  /** The slip for something just filed. The page words it, in the citizen's language; main adds who and when. */
  'documents.confirmation': method({
    access: 'citizen',
    action: true,
    input: z.object({
      number: shortText,
      subject: longText,
      wording: z.object({
        office: shortText,
        title: shortText,
        number: shortText,
        date: shortText,
        applicant: shortText,
        subject: shortText,
        note: longText,
      }),
    }),
    output: returns<HeldDocument>(),
  }),
}
