import { z } from 'zod'
import { method, returns } from './method'

/** An uploaded file. The backend's record of it stays in main; forms send back only the id. */
export interface Attachment {
  id: string
  name: string
  sizeBytes: number
}

export const attachmentId = z.uuid()

export const attachmentMethods = {
  'attachments.upload': method({
    access: 'anyone',
    action: true,
    input: z.object({ name: z.string().max(1000), bytes: z.instanceof(Uint8Array) }),
    output: returns<Attachment>(),
  }),
}
