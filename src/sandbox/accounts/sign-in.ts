import { type Context, Hono } from 'hono'
import { z } from 'zod'
import { maskedPhone } from '../format'
import { digits, type Env, filled, ok, refuse, withBody } from '../http/wire'
import type { Store } from '../store'
import type { Account } from '../store/records'
import { accountByEmail, accountByIdentifier } from './directory'
import { isPasswordOf } from './passwords'
import { issueToken, sessionExpired, tokenHolder } from './tokens'

/** The address as the client knows it, also when a web server in front of the sandbox has ended TLS. */
const calledUrl = ({ req }: Context<Env>) =>
  req.header('X-Forwarded-Proto') === 'https' ? req.url.replace(/^http:/, 'https:') : req.url

export function signInRoutes(store: Store) {
  const app = new Hono<Env>()

  async function signIn(account: Account | undefined, password: string, callUrl: string) {
    if (!account || !isPasswordOf(account, password)) return refuse('Datele de autentificare nu sunt corecte.')
    const { id, user, unconfirmed } = account
    if (unconfirmed === 'sms') {
      const beside = { code_validation: 1, id, phone_no: maskedPhone(user.telefon) }
      return refuse('Numărul de telefon nu a fost confirmat.', 400, beside)
    }
    if (unconfirmed === 'email') return refuse('Adresa de email nu a fost confirmată.', 400, { code_validation: 2, id })
    return ok({ token: await issueToken(store, account, callUrl), user }, { code_validation: 0 })
  }

  app.post(
    '/auth/login',
    withBody(z.object({ email: filled, password: z.string() }), ({ email, password }, c) =>
      signIn(accountByEmail(store, email), password, calledUrl(c)),
    ),
  )

  app.post(
    '/auth/login-cnp',
    withBody(z.object({ cnp_cui: digits, password: z.string() }), ({ cnp_cui, password }, c) =>
      signIn(accountByIdentifier(store, cnp_cui), password, calledUrl(c)),
    ),
  )

  app.post(
    '/refresh-login',
    withBody(z.object({ token: filled }), async ({ token }, c) => {
      const account = await tokenHolder(store, token, store.settings.get().refreshWindowSeconds)
      return account ? ok({ token: await issueToken(store, account, calledUrl(c)) }) : sessionExpired()
    }),
  )

  return app
}
