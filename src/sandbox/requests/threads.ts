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
import { addMessage, citizenMessage, registrationNumber } from './progress'

// The backend uses `status_color` for the badge's background. The hard-to-read white on yellow is on purpose: staff can
// pick any colours, and the app must cope.
const STATUSES = {
  registered: { status_msg: 'Înregistrată', status_color: '#3f6ad8', status_bgColor: '#ffffff' },
  inProgress: { status_msg: 'În lucru', status_color: '#f7b924', status_bgColor: '#ffffff' },
  paperAsked: { status_msg: 'Necesită completări', status_color: '#d92550', status_bgColor: '#ffffff' },
  resolved: { status_msg: 'Soluționată', status_color: '#1e7b4b', status_bgColor: '#ffffff' },
}

const summary = ({ user }: Account, request: RequestHeading) => ({
  id_cerere: request.id,
  reg_numar: registrationNumber(request),
  subject: request.subject,
  full_name: fullName(user),
  f_nume: user.f_nume ?? null,
  ...STATUSES[request.stage],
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
    const upload = store.uploads.get(source.uploadId)
    const bytes = store.contents.get(source.uploadId)
    return upload && bytes ? download(bytes, upload.mime_type, name) : noSuchDocument()
  })

  return app
}
