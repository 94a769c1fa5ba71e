// What a payer's browser meets: the card gateway and the bank's 3-D Secure step.
import { type Context, Hono } from 'hono'
import type { Env } from '../http/wire'
import type { Store } from '../store'
import type { PaymentLink } from '../store/records'
import { currentPage, findLink, moveLink, type Origins, payLink } from './checkout'
import { bankPage, cardPage, noticePage } from './pages'
import { checkCard } from './test-cards'

type Answer = Response | Promise<Response>

const postedForm = (c: Context<Env>) => new URLSearchParams(Buffer.from(c.var.bytes).toString())

function withLink(store: Store, handle: (link: PaymentLink, c: Context<Env>) => Answer) {
  return (c: Context<Env>) => {
    c.header('Cache-Control', 'no-store')
    const link = findLink(store, c.req.param('secret'))
    return link ? handle(link, c) : c.html(noticePage('Plata nu a fost găsită', 'Reluați plata din portal.'), 404)
  }
}

export function gatewayRoutes(store: Store, origins: Origins) {
  const app = new Hono<Env>()
  const onward = (link: PaymentLink) => Response.redirect(currentPage(origins, link), 303)

  app.get(
    '/pay/:secret',
    withLink(store, (link, c) => (link.state.kind === 'open' ? c.html(cardPage(link)) : onward(link))),
  )

  app.post(
    '/pay/:secret',
    withLink(store, (link, c) => {
      if (link.state.kind !== 'open') return onward(link)
      const form = postedForm(c)
      const typed = { number: form.get('number') ?? '', expiry: form.get('expiry') ?? '', cvv: form.get('cvv') ?? '' }
      const check = checkCard(typed, store.now())
      if (!check.valid) return c.html(cardPage(link, { typed, ...check }))
      if (check.outcome === 'declines') return onward(moveLink(store, link, { kind: 'failed' }))
      if (check.outcome === 'asksBank') return onward(moveLink(store, link, { kind: 'atBank', card: check.card }))
      return onward(payLink(store, link, check.card))
    }),
  )

  app.get(
    '/pay/:secret/cancel',
    withLink(store, (link) => onward(moveLink(store, link, { kind: 'failed' }))),
  )

  return app
}

export function bankRoutes(store: Store, origins: Origins) {
  const onward = (link: PaymentLink) => Response.redirect(currentPage(origins, link), 303)

  return new Hono<Env>().on(
    ['GET', 'POST'],
    '/3ds/:secret',
    withLink(store, (link, c) => {
      if (link.state.kind !== 'atBank') return onward(link)
      if (c.req.method !== 'POST') return c.html(bankPage(link, link.state.card))
      const confirmed = postedForm(c).get('answer') === 'confirm'
      return onward(confirmed ? payLink(store, link, link.state.card) : moveLink(store, link, { kind: 'failed' }))
    }),
  )
}
