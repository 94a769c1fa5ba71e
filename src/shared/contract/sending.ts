// The person's answers to what main asks about an earlier sending.
import { z } from 'zod'
import { action, returns, shortText } from './method'

export const sendingMethods = {
  /** The person wants it sent all the same. The page then calls the action that was held back again. */
  'sending.repeat': action({
    access: 'anyone',
    citizenConfirms: 'nothing',
    input: z.object({ questionId: z.uuid() }),
    output: returns<null>(),
  }),
  /** The person says that one of the listed rows is what they sent. */
  'sending.recognise': action({
    access: 'citizen',
    citizenConfirms: 'nothing',
    input: z.object({ questionId: z.uuid(), listedId: shortText }),
    output: returns<null>(),
  }),
}
