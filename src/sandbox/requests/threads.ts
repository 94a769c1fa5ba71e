// Requests already filed: the list, one request's history, replies and documents.
import { Hono } from 'hono'
import { z } from 'zod'
import { fullName } from '../accounts/directory'
import { timestamp } from '../format'
import { download, type Env, filled, idParam, ok, refuse, withBody } from '../http/wire'
import { renderPdf } from '../pdf'
import type { Store } from '../store'
import type { Account, RequestHeading } from '../store/records'
import { areGenuine, fileListText, unknownFile } from '../uploads'
import { addMessage, citizenMessage, registrationNumber, STATUSES } from './progress'

// The backend uses `status_color` for the badge's background.
function statusFields({ stage, status = STATUSES[stage] }: RequestHeading) {
  return { status_msg: status.label, status_color: status.colour, status_bgColor: '#ffffff' }
}

const summary = ({ user }: Account, request: RequestHeading) => ({
  id_cerere: request.id,
  reg_numar: registrationNumber(request),
  subject: request.subject,
  full_name: fullName(user),
  f_nume: user.f_nume ?? null,
  ...statusFields(request),
  created: timestamp(request.createdAt),
  updated: timestamp(request.updatedAt),
})

const noSuchRequest = () => refuse('Solicitarea nu a fost găsită.', 404)
const noSuchDocument = () => refuse('Documentul nu a fost găsit.', 404)

export function threadRoutes(store: Store) {
  const app = new Hono<Env>().basePath('/dgitl')

  app.get('/solicitari-list', ({ var: { account } }) => {
    const newestFirst = store.requestHeadingsOf(account.id).sort((a, b) => b.createdAt - a.createdAt || b.id - a.id)
    return ok(newestFirst.map((request) => summary(account, request)))
  })

  app.get('/solicitare-view/:id', (c) => {
    const request = store.requests.getOwned(c.var.account.id, idParam(c))
    if (!request) return noSuchRequest()
    const istoric = request.history.map(({ from, html, sentAt, documents }) => ({
      type: from === 'citizen' ? 0 : 1,
      content: html,
      created: timestamp(sentAt),
      documente: documents,
    }))
    return ok({ cerere: { ...summary(c.var.account, request), id_cerere: undefined, f_nume: undefined }, istoric })
  })

  app.post(
    '/solicitare-save-message/:id',
    withBody(
      z.object({ content: filled, documents_source: fileListText }),
      ({ content, documents_source: files }, c) => {
        const { account, json } = c.var
        const request = store.requests.getOwned(account.id, idParam(c))
        if (!request) return noSuchRequest()
        if (!areGenuine(store, account.id, files)) return unknownFile()
        const receivedAt = store.now()
        addMessage(store, request, citizenMessage(store, account.id, content, files, receivedAt))
        store.submissions.add(account.id, { kind: 'message', requestId: request.id, payload: json, receivedAt })
        return ok()
      },
    ),
  )

  app.get('/document/:id', async (c) => {
    const document = store.documents.getOwned(c.var.account.id, idParam(c))
    if (!document) return noSuchDocument()
    const { name, source } = document
    if (source.kind === 'letter') return download(await renderPdf(source.letter), 'application/pdf', name)
    if (source.kind === 'file') return download(Buffer.from(source.base64, 'base64'), source.type, name)
    const upload = store.uploads.get(source.uploadId)
    const bytes = store.contents.get(source.uploadId)
    return upload && bytes ? download(bytes, upload.mime_type, name) : noSuchDocument()
  })

  return app
}
