import { Hono } from 'hono'
import { z } from 'zod'
import { type Env, filled, ok, refuse, withBody } from '../http/wire'
import type { Store } from '../store'
import { accountByEmail } from './directory'
import { email, name, newPassword, phone } from './fields'
import { setPassword } from './passwords'

const optional = z.string().trim().max(120).nullable().default(null)
const profile = z.object({
  nume: name,
  prenume: name,
  email,
  telefon: filled,
  phone,
  ci_serie: optional,
  ci_numar: optional,
  f_nume: optional,
  f_reg_com: optional,
})

export function profileRoutes(store: Store) {
  const app = new Hono<Env>().basePath('/cetatean')

  app.get('/find-details', (c) => ok({ user: c.var.account.user }))

  app.post(
    '/profile-update',
    withBody(profile, ({ phone, f_nume, f_reg_com, ...personal }, c) => {
      const { id, user } = c.var.account
      const holder = accountByEmail(store, personal.email)
      if (holder && holder.id !== id) return refuse('Există deja un cont cu această adresă de email.')
      const company = user.type === 2 ? { f_nume: f_nume ?? '', f_reg_com: f_reg_com ?? '' } : {}
      if (Object.values(company).some((value) => String(value).length < 2)) {
        return refuse('Denumirea firmei și numărul din Registrul Comerțului sunt obligatorii.')
      }
      store.accounts.update(id, { user: { ...user, ...personal, ...phone, ...company } })
      return ok()
    }),
  )

  app.post(
    '/password',
    withBody(newPassword, ({ password }, c) => {
      setPassword(store, c.var.account, password)
      return ok()
    }),
  )

  return app
}
