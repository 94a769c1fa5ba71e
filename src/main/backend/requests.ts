import { z } from 'zod'
import type { RequestMessage, RequestSummary, RequestThread } from '../../shared/contract/requests'
import { timestampOf } from '../../shared/dates'
import { fail, mapResult, ok, type Result } from '../../shared/result'
import type { Api } from './api'
import { fetchDocument } from './documents'
import type { FileRecord } from './files'
import { htmlOfMessage, replyAsHtml } from './message-text'
import { list, optionalNumber, successOnly, text } from './wire'

const RECENT_COUNT = 3
const FROM_CITIZEN = 0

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
  // Despite their names, `status_color` is the background and `status_bgColor` the text.
  statusBackground: request.status_color,
  statusForeground: request.status_bgColor,
  created: request.created,
  updated: request.updated,
})

const requestList = list(heading.extend({ id_cerere: text }))

function newestFirst(requests: RequestSummary[], dateOf: (request: RequestSummary) => string) {
  return requests
    .map((request) => ({ request, key: timestampOf(dateOf(request)) }))
    .sort((a, b) => b.key - a.key)
    .map(({ request }) => request)
}

export async function listRequests(api: Api): Promise<Result<RequestSummary[]>> {
  return mapResult(await api.get('/api/dgitl/solicitari-list', requestList), (rows) =>
    newestFirst(
      rows.map((row) => summaryOf(row.id_cerere, row)),
      ({ created }) => created,
    ),
  )
}

export async function recentRequests(api: Api) {
  return mapResult(await listRequests(api), (requests) =>
    newestFirst(requests, ({ updated, created }) => updated || created).slice(0, RECENT_COUNT),
  )
}

const message = z
  .object({
    type: optionalNumber,
    content: text,
    created: text,
    documente: list(z.object({ id: text, name: text })).catch([]),
  })
  .transform(({ type, content, created, documente }): RequestMessage => ({
    from: type === FROM_CITIZEN ? 'citizen' : 'office',
    html: htmlOfMessage(content),
    sent: created,
    documents: documente,
  }))

const thread = z
  .object({ cerere: heading.extend({ full_name: text }).nullish(), istoric: list(message).default([]) })
  // PHP writes an empty object as an empty list.
  .or(z.tuple([]).transform(() => null))
  .nullish()

export async function openRequest(api: Api, id: string): Promise<Result<RequestThread>> {
  const answer = await api.get(`/api/dgitl/solicitare-view/${id}`, thread)
  if (!answer.ok) {
    const { failure } = answer
    return failure.kind === 'rejected' && [403, 404].includes(failure.status) ? fail('not-found') : answer
  }
  if (!answer.value?.cerere) return fail('not-found')
  const { cerere, istoric } = answer.value
  return ok({
    ...summaryOf(id, cerere),
    applicant: cerere.full_name,
    messages: istoric,
  })
}

/** The backend wants some text in every reply. The clerks read it, so it is always Romanian. */
const FILE_ALONE_TEXT = 'Am atașat un document.'

export const replyTextOf = (typedText: string) => (typedText === '' ? FILE_ALONE_TEXT : typedText)

export function sendReply(api: Api, id: string, typedText: string, files: FileRecord[]) {
  const json = {
    content: replyAsHtml(replyTextOf(typedText)),
    documents_source: files.length > 0 ? JSON.stringify(files) : '',
    documents: '',
  }
  return api.commit(`/api/dgitl/solicitare-save-message/${id}`, json, successOnly)
}

export const fetchRequestDocument = (api: Api, id: string) => fetchDocument(api, `/api/dgitl/document/${id}`)
