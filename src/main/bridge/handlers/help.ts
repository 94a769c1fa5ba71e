import type { helpMethods } from '../../../shared/contract/help'
import { fetchFaqs, sendSupportRequest } from '../../backend/help'
import { fileRecordsOf } from '../../papers/attachments'
import { fileSupportRequest } from '../../filings/filings'
import type { HandlersOf } from '../gate'
import type { Services } from '../services'

export const helpHandlers = ({ journal }: Services): HandlersOf<typeof helpMethods> => ({
  'help.faqs': (_input, { api }) => fetchFaqs(api),

  'help.sendRequest': ({ resend, ...request }, visit) => {
    const files = fileRecordsOf(visit, request.attachmentIds)
    if (!files.ok) return files
    const send = () => sendSupportRequest(visit.api, request, files.value, visit.session.citizen !== undefined)
    return fileSupportRequest(journal, visit, request.email, { text: request.remarks, resend, send })
  },
})
