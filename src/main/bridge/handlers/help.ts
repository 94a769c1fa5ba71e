import type { helpMethods } from '../../../shared/contract/help'
import { fetchFaqs, sendSupportRequest } from '../../backend/help'
import { fileRecordsOf } from '../../visit/attachments'
import type { HandlersOf } from '../gate'

export const helpHandlers = (): HandlersOf<typeof helpMethods> => ({
  'help.faqs': (_input, { api }) => fetchFaqs(api),

  'help.sendRequest': (request, visit) => {
    const files = fileRecordsOf(visit, request.attachmentIds)
    return files.ok ? sendSupportRequest(visit.api, request, files.value, visit.session.citizen !== undefined) : files
  },
})
