import { z } from 'zod'
import { parseEmail, parseName, parsePhone, parseText } from '../values'
import { attachmentId } from './attachments'
import { action, noInput, read, returns } from './method'
import { typed } from './typed'

export interface Faq {
  title: string
  /** As the backend sent it: draw it with `RichText` only. */
  html: string
}

const supportRequest = z.object({
  surname: typed(parseName),
  firstName: typed(parseName),
  phone: typed(parsePhone),
  email: typed(parseEmail),
  remarks: typed(parseText),
  attachmentIds: z.array(attachmentId).max(100),
})
export type SupportRequest = z.infer<typeof supportRequest>

export const helpMethods = {
  'help.faqs': read({ access: 'anyone', whileLocked: true, input: noInput, output: returns<Faq[]>() }),
  /** `reference` is the request's `id/date`, or null if the backend gave no id. */
  'help.sendRequest': action({
    access: 'anyone',
    citizenConfirms: 'support',
    input: supportRequest,
    output: returns<{ reference: string | null }>(),
  }),
}
