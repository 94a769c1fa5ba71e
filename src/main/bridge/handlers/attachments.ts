import type { attachmentMethods } from '../../../shared/contract/attachments'
import { attach } from '../../visit/attachments'
import type { HandlersOf } from '../gate'

export const attachmentHandlers = (): HandlersOf<typeof attachmentMethods> => ({
  'attachments.upload': (file, visit) => attach(visit, file),
})
