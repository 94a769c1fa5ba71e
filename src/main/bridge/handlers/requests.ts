import type { requestMethods } from '../../../shared/contract/requests'
import { fetchRequestDocument, listRequests, openRequest, recentRequests } from '../../backend/requests'
import { holdDocument } from '../../papers/documents'
import { fileReply } from '../../filings/filings'
import type { HandlersOf } from '../gate'
import type { Services } from '../services'

export const requestHandlers = (services: Services): HandlersOf<typeof requestMethods> => ({
  'requests.list': (_input, { api }) => listRequests(api),
  'requests.recent': (_input, { api }) => recentRequests(api),
  'requests.open': ({ id }, { api }) => openRequest(api, id),
  'requests.reply': (reply, visit) => fileReply(services, visit, reply),

  'requests.document': async ({ id, name }, visit) => {
    const bytes = await fetchRequestDocument(visit.api, id)
    return bytes.ok ? holdDocument(visit, { name, bytes: bytes.value }) : bytes
  },
})
