import type { sendingMethods } from '../../../shared/contract/sending'
import { agreeToRepeat, recognise } from '../../sending/questions'
import type { HandlersOf } from '../gate'

export const sendingHandlers = (): HandlersOf<typeof sendingMethods> => ({
  'sending.repeat': ({ questionId }, visit) => agreeToRepeat(visit, questionId),
  'sending.recognise': ({ questionId, listedId }, visit) => recognise(visit, questionId, listedId),
})
