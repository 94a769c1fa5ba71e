import { Hono } from 'hono'
import { z } from 'zod'
import { email } from '../accounts/fields'
import { signedIn } from '../accounts/tokens'
import { day, DAY_MS, timestamp } from '../format'
import { type Env, filled, ok, withBody } from '../http/wire'
import type { Store } from '../store'
import { NOBODY } from '../store/table'
import { areGenuine, fileList, fileListText, unknownFile } from '../uploads'

const ticket = z.object({
  nume: filled,
  prenume: filled,
  telefon: filled,
  email,
  observatii: filled,
  documente_fotografii_source: fileListText,
  files: z.object({ documente_fotografii: fileList }),
})

export function helpRoutes(store: Store) {
  const app = new Hono<Env>()

  app.get('/getFAQPageSlug/:section', (c) =>
    ok(c.req.param('section') === 'RECUPERARE_PAROLA_PAGE' ? store.faq.get() : []),
  )

  app.get('/announcements/:audience', (c) =>
    ok(
      (c.req.param('audience') === 'cetatean' ? store.announcements.get() : []).map(
        ({ daysAgo, ...announcement }, index) => ({
          id: index + 1,
          ...announcement,
          created: timestamp(store.now() - daysAgo * DAY_MS),
        }),
      ),
    ),
  )

  function fileTicket(senderId: number, body: z.infer<typeof ticket>, payload: unknown) {
    const files = [...body.documente_fotografii_source, ...body.files.documente_fotografii]
    if (!areGenuine(store, senderId, files)) return unknownFile()
    const { id, receivedAt } = store.submissions.add(senderId, { kind: 'ticket', payload, receivedAt: store.now() })
    return ok({ id, date: day(receivedAt) })
  }

  app.post(
    '/suport-online',
    withBody(ticket, (body, c) => fileTicket(NOBODY, body, c.var.json)),
  )
  app.post(
    '/dgitl/suport-online',
    signedIn(store),
    withBody(ticket, (body, c) => fileTicket(c.var.account.id, body, c.var.json)),
  )

  return app
}
