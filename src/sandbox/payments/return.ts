// The way back from the gateway. As at the bank, a payment returns to the success address however it ended, and the
// page there has to find out whether it was paid.
import { type Context, Hono } from 'hono'
import type { Env } from '../http/wire'
import type { Store } from '../store'
import { findLink, type Origins } from './checkout'
import { checkingPage, noticePage } from './pages'

/** The backend's part, which only redirects the payer to the web portal. */
export function returnRoutes(origins: Origins) {
  return new Hono<Env>()
    .get('/payment-return/:secret', (c) =>
      c.redirect(`${origins.portal}/success-bt-payment?orderId=${encodeURIComponent(c.req.param('secret'))}`, 303),
    )
    .get('/', (c) => c.html(noticePage('Server de test', 'Puteți închide această pagină.')))
}

export function portalRoutes(store: Store) {
  const app = new Hono<Env>()
  const isPaid = (c: Context<Env>) => findLink(store, c.req.query('orderId'))?.state.kind === 'paid'

  app.get('/success-bt-payment', (c) => {
    c.header('Cache-Control', 'no-store')
    switch (store.settings.get().returnStyle) {
      case 'page':
        if (!isPaid(c)) return c.redirect('/fail-bt-payment', 303)
        return c.html(noticePage('Plata a reușit', 'Înregistrarea poate dura până la 3 zile.'))
      case 'route':
        return c.redirect(`/#/plati?key=${isPaid(c) ? 'success' : 'fail'}`, 303)
      case 'script':
        return c.html(checkingPage())
    }
  })
  app.get('/payment-status', (c) => c.json({ paid: isPaid(c) }))
  app.get('/fail-bt-payment', (c) => c.html(noticePage('Plata nu a fost făcută', 'Cardul nu a fost debitat.')))
  app.get('/', (c) => c.html(noticePage('Portal de test', 'Puteți închide această pagină.')))

  return app
}
