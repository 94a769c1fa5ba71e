import { Hono } from 'hono'
import type { z } from 'zod'
import { download, type Env, idParam, ok, refuse, withBody } from '../http/wire'
import { renderPdf } from '../pdf'
import type { Store } from '../store'
import type { Account, Order } from '../store/records'
import { basketOrder, linkBasket, savedCardBasket, statement } from './bills'
import { billsDue } from './calendar'
import { currentPage, openLink, type Origins } from './checkout'
import * as unbilled from './fines-and-fees'
import { bookedCharges, bookUntil, charge, historyRow, paymentDetails } from './ledger'

const noSuchCard = () => refuse('Cardul nu a fost găsit.', 404)

export function paymentRoutes(store: Store, origins: Origins) {
  const app = new Hono<Env>()

  // There is no timer. Charges whose delay has passed are booked just before a call that could show them.
  app.use(async (_, next) => {
    bookUntil(store, store.now())
    await next()
  })

  /** Adds the two ways to pay for one kind of order: a link to the gateway, and a charge to a saved card. */
  function payable<T>(
    linkPath: string,
    savedCardPath: string,
    schema: z.ZodType<T>,
    toOrder: (body: T, store: Store, account: Account) => Order | Response,
    savedCardSchema = schema,
  ) {
    app.post(
      linkPath,
      withBody(schema, (body, c) => {
        const order = toOrder(body, store, c.var.account)
        if (order instanceof Response) return order
        const link = openLink(store, c.var.account.id, order, c.req.query('saveCard') === 'true')
        return ok({ link: currentPage(origins, link) })
      }),
    )
    app.post(
      `${savedCardPath}/:id`,
      withBody(savedCardSchema, (body, c) => {
        const card = store.cards.getOwned(c.var.account.id, idParam(c))
        if (!card) return noSuchCard()
        const order = toOrder(body, store, c.var.account)
        if (order instanceof Response) return order
        if (card.declines) return refuse('Plata a fost refuzată de bancă: fonduri insuficiente.')
        charge(store, card.owner, order, 'savedCard')
        return ok()
      }),
    )
  }

  app.get('/get-taxes-cetatean-v2', ({ var: { account } }) =>
    ok({ ...statement(billsDue(store, account.id)), istoric: bookedCharges(store, account).map(historyRow) }),
  )
  payable('/mobile-payment-request-v2', '/process-payments-recurente', linkBasket, basketOrder, savedCardBasket)

  app.get('/amenzi/list', () => ok(unbilled.FINE_TYPES))
  app.post(
    '/amenzi/query',
    withBody(unbilled.fineQuery, (query) => ok(unbilled.findFine(store, query))),
  )
  payable('/amenzi/request-payment', '/amenzi/process-payments-recurente', unbilled.finePayment, unbilled.fineOrder)

  app.get('/taxe-nedebitate/list', () => ok(unbilled.FEE_TYPES))
  app.post(
    '/taxe-nedebitate/query',
    withBody(unbilled.feeQuery, ({ tip_id }, c) => {
      const earlier = bookedCharges(store, c.var.account).filter(({ order }) => order.feeTypeId === tip_id)
      return ok(earlier.map(historyRow))
    }),
  )
  payable(
    '/taxe-nedebitate/request-payment',
    '/taxe-nedebitate/process-payments-recurente',
    unbilled.feePayment,
    unbilled.feeOrder,
  )

  app.get('/get-cards', (c) =>
    ok(
      store.cards
        .ownedBy(c.var.account.id)
        .map(({ id, card_type, mcard, card_exp }) => ({ id, card_type, mcard, card_exp })),
    ),
  )
  app.get('/remove-card/:id', (c) => {
    const card = store.cards.getOwned(c.var.account.id, idParam(c))
    if (!card) return noSuchCard()
    store.cards.remove(card.id)
    return ok()
  })

  app.get('/payments/export-payment-details/:id', async (c) => {
    const paid = store.charges.getOwned(c.var.account.id, idParam(c))
    if (!paid?.booked) return refuse('Plata nu a fost găsită.', 404)
    return download(await renderPdf(paymentDetails(c.var.account, paid)), 'application/pdf', `plata-${paid.id}.pdf`)
  })

  return app
}
