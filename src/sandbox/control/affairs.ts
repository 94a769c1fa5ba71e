// Control calls that read or change a taxpayer's debts, payments and requests.
import { Hono } from 'hono'
import { z } from 'zod'
import { accountByIdentifier } from '../accounts/directory'
import type { Env } from '../http/wire'
import { bookUntil, totalBani } from '../payments/ledger'
import { advance, canAdvance } from '../requests/progress'
import { restoreDebts, SAVED_CARD } from '../seed/debts'
import { addManyRequests } from '../seed/requests'
import type { Store } from '../store'
import { bill } from '../store/records'
import { command } from './command'

const MAX_ADDED_REQUESTS = 20_000

export function affairsRoutes(store: Store) {
  const app = new Hono<Env>()

  const taxpayer = z.strictObject({
    account: z.string().transform((identifier, context) => {
      const account = accountByIdentifier(store, identifier)
      if (!account) context.addIssue(`No account has the CNP or CUI ${identifier}`)
      return account ?? z.NEVER
    }),
  })

  app.get('/ledger', () => {
    bookUntil(store, store.now())
    const cardCharges = store.charges.all().filter(({ via }) => via !== 'cashDesk')
    return Response.json(
      cardCharges.map(({ id, owner, order, via, booked, chargedAt }) => ({
        id,
        account: store.accounts.get(owner)?.user.cnp,
        kind: order.kind,
        billIds: order.lines.flatMap(({ billId }) => billId ?? []),
        fine: order.fine,
        feeTypeId: order.feeTypeId,
        totalBani: totalBani(order),
        via,
        booked,
        chargedAt,
      })),
    )
  })

  app.post(
    '/advance',
    command(z.object({ id: z.coerce.number().nullish() }), ({ id }) =>
      store.atomically(() => {
        // Payments first, so that a certificate issued in the same step does not list what was just paid.
        const booked = bookUntil(store, Infinity)
        const open = store.requests.all().filter((request) => canAdvance(request) && request.id === (id ?? request.id))
        for (const request of open) advance(store, request)
        return { moved: booked + open.length }
      }),
    ),
  )
  app.post(
    '/requests',
    command(taxpayer.extend({ count: z.int().min(1).max(MAX_ADDED_REQUESTS) }), ({ account, count }) => ({
      ids: addManyRequests(store, account, count),
    })),
  )

  app.post(
    '/debts',
    command(taxpayer.extend({ bills: z.array(bill.strict()) }), ({ account, bills }) => ({
      billIds: bills.map((debt) => store.bills.add(account.id, debt).id),
    })),
  )
  app.post(
    '/debts/restore',
    command(taxpayer, ({ account }) => ({ billIds: restoreDebts(store, account) })),
  )
  app.post(
    '/cards',
    command(taxpayer.extend({ declines: z.boolean() }), ({ account, declines }) => {
      const mcard = declines ? '5555 **** **** 0341' : SAVED_CARD.mcard
      return { id: store.cards.add(account.id, { ...SAVED_CARD, mcard, declines }).id }
    }),
  )

  return app
}
