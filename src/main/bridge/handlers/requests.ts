import type { requestMethods } from '../../../shared/contract/requests'
import { fetchRequestDocument, listRequests, openRequest, recentRequests, sendReply } from '../../backend/requests'
import { oneRecordOf } from '../../papers/attachments'
import { holdDocument } from '../../papers/documents'
import { fileReply } from '../../filings/filings'
import type { HandlersOf } from '../gate'
import type { Services } from '../services'

export const requestHandlers = ({ converter, journal }: Services): HandlersOf<typeof requestMethods> => ({
  'requests.list': (_input, { api }) => listRequests(api),
  'requests.recent': (_input, { api }) => recentRequests(api),
  'requests.open': ({ id }, { api }) => openRequest(api, id),

  'requests.reply': async ({ id, text, attachmentIds, resend }, visit) => {
    const files = await oneRecordOf(converter, visit, attachmentIds)
    if (!files.ok) return files
    return fileReply(journal, visit, id, { text, resend, send: () => sendReply(visit.api, id, text, files.value) })
  },

  'requests.document': async ({ id, name }, visit) => {
    const bytes = await fetchRequestDocument(visit.api, id)
    return bytes.ok ? holdDocument(visit, { name, bytes: bytes.value }) : bytes
  },
})
