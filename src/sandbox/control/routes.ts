// The control API: plain JSON for the demo banner and for tests. It is no part of the backend's wire.
import { Hono } from 'hono'
import { z } from 'zod'
import { type Fault, faultSchema } from '../http/faults'
import type { Call } from '../http/traffic'
import type { Env } from '../http/wire'
import { seed } from '../seed'
import type { Store } from '../store'
import { settings } from '../store/records'
import { affairsRoutes } from './affairs'
import { command } from './command'
import { sceneRoutes } from './scene'

const DEMO_MESSAGES = 20
const LOOPBACK_NAMES = ['127.0.0.1', 'localhost']

export function controlRoutes(store: Store, calls: Call[], faults: Fault[]) {
  const app = new Hono<Env>()
  const nothing = z.object({})
  const identifierOf = (accountId: number) => store.accounts.get(accountId)?.user.cnp ?? null

  // No web page may drive the sandbox, whether from its own origin or under a name that it points at loopback.
  app.use(async (c, next) => {
    const fromPage = c.req.header('Origin') !== undefined || !LOOPBACK_NAMES.includes(new URL(c.req.url).hostname)
    return fromPage ? Response.json({ error: 'The control API does not serve web pages' }, { status: 403 }) : next()
  })

  app.get('/demo', () =>
    Response.json({
      accounts: store.accounts
        .all()
        .flatMap(({ user, demo }) => (demo ? { ...demo, identifier: user.cnp, email: user.email } : [])),
      messages: store.outbox
        .all()
        .slice(-DEMO_MESSAGES)
        .reverse()
        .map(({ id, to, text, sentAt }) => ({ id, to, text, sentAt })),
    }),
  )

  app.get('/outbox', () => Response.json(store.outbox.all()))
  app.get('/calls', () => Response.json(calls))
  app.delete(
    '/calls',
    command(nothing, () => void calls.splice(0)),
  )
  app.get('/uploads', () =>
    Response.json(store.uploads.all().map(({ owner, ...record }) => ({ ...record, account: identifierOf(owner) }))),
  )
  app.get('/uploads/:id', (c) => {
    const bytes = store.contents.get(Number(c.req.param('id')))
    if (!bytes) return Response.json({ error: 'There is no such upload' }, { status: 404 })
    return Response.json({ base64: Buffer.from(bytes).toString('base64') })
  })
  app.get('/submissions/:kind', (c) =>
    Response.json(
      store.submissions
        .all()
        .filter(({ kind }) => kind === c.req.param('kind'))
        .map(({ owner, ...submission }) => ({ ...submission, account: identifierOf(owner) })),
    ),
  )

  app.post(
    '/settings',
    command(settings.partial(), (changes) => {
      store.settings.set({ ...store.settings.get(), ...changes })
      return store.settings.get()
    }),
  )
  app.post('/revoke-tokens', command(nothing, store.revokeTokens))
  app.post(
    '/faults',
    command(faultSchema, (fault) => void faults.push(fault)),
  )
  app.delete(
    '/faults',
    command(nothing, () => void faults.splice(0)),
  )
  app.post(
    '/reset',
    command(nothing, () => {
      calls.splice(0)
      faults.splice(0)
      seed(store)
    }),
  )

  app.route('/', affairsRoutes(store))
  app.route('/', sceneRoutes(store))
  app.all('*', () => Response.json({ error: 'No such control call' }, { status: 404 }))
  return app
}
