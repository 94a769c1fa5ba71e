import { z } from 'zod'
import type { RequestSummary } from '../../shared/contract/requests'
import { sortKeyOf } from '../../shared/dates'
import { mapResult } from '../../shared/result'
import type { Api } from './api'
import { list, text } from './wire'

const heading = z.object({
  reg_numar: text,
  subject: text,
  status_msg: text,
  status_color: text,
  status_bgColor: text,
  created: text,
  updated: text,
})

const summaryOf = (id: string, request: z.infer<typeof heading>): RequestSummary => ({
  id,
  number: request.reg_numar,
  subject: request.subject,
  status: request.status_msg,
  // The backend's two names read as swapped.
  statusBackground: request.status_color,
  statusForeground: request.status_bgColor,
  created: request.created,
  updated: request.updated,
})

const requestList = list(heading.extend({ id_cerere: text }).nullable())

function newestFirst(requests: RequestSummary[], dateOf: (request: RequestSummary) => string) {
  return requests
    .map((request) => ({ request, key: sortKeyOf(dateOf(request)) }))
    .sort((a, b) => b.key - a.key)
    .map(({ request }) => request)
}

export async function listRequests(api: Api) {
  return mapResult(await api.get('/api/dgitl/solicitari-list', requestList), (rows) =>
    newestFirst(
      rows.filter((row) => row !== null).map((row) => summaryOf(row.id_cerere, row)),
      ({ created }) => created,
    ),
  )
}
