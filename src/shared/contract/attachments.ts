import { z } from 'zod'
import type { PagesDone } from '../conversions'
import type { HeldDocument } from './documents'
import { action, control, noInput, read, returns, shortText } from './method'

/** An uploaded file. The backend's record of it stays in main; forms send back only the id. */
export interface Attachment {
  id: string
  name: string
  sizeBytes: number
  /** A PDF with an electronic signature. It cannot be turned, or joined to another file. */
  signed: boolean
  /** A form that only Adobe's programs can draw. It cannot be turned or joined either. */
  isXfaForm?: true
}

export interface AttachmentProgress {
  stage: 'reading' | 'converting' | 'uploading'
  pages?: PagesDone
}

export const attachmentId = z.uuid()
export const attachmentIds = z.array(attachmentId).max(100)

const attachment = z.object({ id: attachmentId })
/** The file that is sent is named after `title`, which says what paper these are the parts of. */
const parts = z.object({ ids: attachmentIds.min(1), title: shortText.optional() })

export const attachmentMethods = {
  /** A chooser has opened, so the converter starts while the person looks for their file. */
  'attachments.warmUp': control({ access: 'anyone', input: noInput, output: returns<null>() }),
  /** A file that the backend would not take is converted first. */
  'attachments.upload': action({
    access: 'anyone',
    citizenConfirms: 'nothing',
    input: z.object({ name: z.string().max(1000), bytes: z.instanceof(Uint8Array) }),
    output: returns<Attachment>(),
  }),
  /** Turns it a quarter turn clockwise. The page must then use the returned attachment instead of this one. */
  'attachments.turn': action({
    access: 'anyone',
    citizenConfirms: 'nothing',
    input: attachment,
    output: returns<Attachment>(),
  }),
  /** Joins these into one PDF, as sending a form or a reply would, so that any problem shows before sending. */
  'attachments.join': action({
    access: 'anyone',
    citizenConfirms: 'nothing',
    input: parts,
    output: returns<null>(),
  }),
  'attachments.open': read({ access: 'anyone', input: attachment, output: returns<HeldDocument>() }),
  'attachments.openJoined': read({ access: 'anyone', input: parts, output: returns<HeldDocument>() }),
  /** A small JPEG. */
  'attachments.thumbnail': read({ access: 'anyone', input: attachment, output: returns<Uint8Array>() }),
  /** How far the attaching, turning or joining that is under way has come. */
  'attachments.progress': read({ access: 'anyone', input: noInput, output: returns<AttachmentProgress>() }),
  /** Stops it. Its call then answers `cancelled`. */
  'attachments.cancel': control({ access: 'anyone', input: noInput, output: returns<null>() }),
}
