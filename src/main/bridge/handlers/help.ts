import type { helpMethods } from '../../../shared/contract/help'
import { fetchFaqs, sendSupportRequest } from '../../backend/help'
import { fileRecordsOf } from '../../visit/attachments'
import { fileOnce } from '../../visit/file-once'
import type { HandlersOf } from '../gate'

export const helpHandlers = (): HandlersOf<typeof helpMethods> => ({
  'help.faqs': (_input, { api }) => fetchFaqs(api),

  'help.sendRequest': ({ resend, ...request }, visit) => {
    const files = fileRecordsOf(visit, request.attachmentIds)
    if (!files.ok) return files
    const send = () => sendSupportRequest(visit.api, request, files.value, visit.session.citizen !== undefined)
    return fileOnce(visit, { subject: 'support', resend }, send)
  },
})
