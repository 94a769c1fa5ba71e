import { randomUUID } from 'node:crypto'
import { Hono } from 'hono'
import { z } from 'zod'
import { maskedPhone } from '../format'
import { digits, type Env, filled, ok, refuse, withBody } from '../http/wire'
import type { Store } from '../store'
import type { Account } from '../store/records'
import { checkCode, currentCode, sendCode } from './codes'
import { accountByEmail } from './directory'
import { email, newPassword } from './fields'
import { setPassword } from './passwords'

const identity = z.object({ email, cnp_cui: digits })
const withCode = identity.extend({ code: digits })
const withPassword = withCode.extend({ token: filled }).and(newPassword)

export function recoveryRoutes(store: Store) {
  const app = new Hono<Env>().basePath('/auth/password')

  /** Every step names the account again, by both its email and its identifier. */
  const step = <T extends z.infer<typeof identity>>(
    schema: z.ZodType<T>,
    handle: (account: Account, body: T) => Response,
  ) =>
    withBody(schema, (body) => {
      const account = accountByEmail(store, body.email)
      if (account?.user.cnp !== body.cnp_cui) return refuse('Nu există un cont cu acest email și acest CNP sau CUI.')
      return handle(account, body)
    })

  app.on(
    'POST',
    ['/reset-password-cnp', '/reset-password-resend-code'],
    step(identity, (account) => {
      sendCode(store, account, 'recover', 'sms')
      return ok({ phone: maskedPhone(account.user.telefon) })
    }),
  )

  app.post(
    '/reset-verify-code',
    step(withCode, (account, { code }) => {
      const check = checkCode(store, account, 'recover', code)
      if (!check.accepted) return refuse(check.reason)
      const resetToken = randomUUID()
      store.codes.update(check.id, { resetToken })
      return ok({ token: resetToken })
    }),
  )

  app.post(
    '/reset-password-update',
    step(withPassword, (account, { code, token, password }) => {
      if (currentCode(store, account, 'recover')?.resetToken !== token) {
        return refuse('Resetarea nu mai este valabilă. Solicitați un cod nou.')
      }
      const check = checkCode(store, account, 'recover', code)
      if (!check.accepted) return refuse(check.reason)
      store.codes.remove(check.id)
      setPassword(store, account, password)
      return ok()
    }),
  )

  return app
}
