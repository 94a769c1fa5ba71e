import { z } from 'zod'
import { action, longText, noInput, read, returns, shortText } from './method'

export type MediaType = 'application/pdf' | 'image/png' | 'image/jpeg' | 'image/gif'

/** A PDF or a picture that main keeps in memory for this visit, to be shown, printed or saved. */
export interface HeldDocument {
  id: string
  name: string
  mediaType: MediaType
  /** One of our own slips, which can be printed on a roll as well as on A4. */
  isSlip?: true
  /** All that a slip says, for reading it aloud. */
  lines?: string[]
  /** An attached form that only Adobe's programs can draw. */
  isXfaForm?: true
}

/** `none`: this terminal has no printer. `public-only`: it prints the guide's sheets, and nothing personal. */
export type PrinterState = 'ready' | 'out-of-paper' | 'unavailable' | 'public-only' | 'none'

const heldDocument = z.object({ id: z.uuid() })
const paperList = z.object({ title: shortText, items: z.array(longText).max(200) })

export const documentMethods = {
  'documents.read': read({ access: 'anyone', input: heldDocument, output: returns<Uint8Array<ArrayBuffer>>() }),
  'documents.print': action({
    access: 'anyone',
    citizenConfirms: 'nothing',
    input: heldDocument,
    output: returns<null>(),
  }),
  'documents.printerState': read({ access: 'anyone', input: noInput, output: returns<PrinterState>() }),
  /** Opens the native save dialog, at an unlocked counter only. Backing out of it is `cancelled`. */
  'documents.save': action({
    access: 'anyone',
    citizenConfirms: 'nothing',
    input: heldDocument,
    output: returns<null>(),
  }),
  /** The slip for something just filed. The page supplies the translated text, and main adds the name and the date. */
  'documents.confirmation': action({
    access: 'citizen',
    citizenConfirms: 'nothing',
    input: z.object({
      number: shortText,
      subject: longText,
      /** The vehicles or properties that it is about. */
      about: z.array(longText).max(50).default([]),
      /** Printed as a QR code, with these words beside it. */
      followUp: z.object({ address: z.string().max(1000), text: longText }).optional(),
      /** The papers that were attached, and those still to be sent. */
      papers: z.array(paperList).max(2).optional(),
      wording: z.object({
        office: shortText,
        title: shortText,
        number: shortText,
        date: shortText,
        applicant: shortText,
        subject: shortText,
        about: shortText,
        note: longText,
      }),
    }),
    output: returns<HeldDocument>(),
  }),
}
