// The life of a payment link: open, perhaps at the bank, then paid or failed for good.
import { randomUUID } from 'node:crypto'
import type { Store } from '../store'
import type { Card, Order, PaymentLink } from '../store/records'
import { charge } from './ledger'

export interface Origins {
  api: string
  gateway: string
  bank: string
  /** The web portal, which has the pages that a payment returns to. */
  portal: string
}

export function openLink(store: Store, accountId: number, order: Order, saveCard: boolean): PaymentLink {
  return store.links.add(accountId, { secret: randomUUID(), order, saveCard, state: { kind: 'open' } })
}

export const findLink = (store: Store, secret: string | undefined) =>
  store.links.all().find((link) => link.secret === secret)

export const isSettled = ({ state }: PaymentLink) => state.kind === 'paid' || state.kind === 'failed'

/** The address of the page that the payer should see in the link's current state. */
export function currentPage(origins: Origins, link: PaymentLink): string {
  if (isSettled(link)) return `${origins.api}/payment-return/${link.secret}`
  return link.state.kind === 'atBank' ? `${origins.bank}/3ds/${link.secret}` : `${origins.gateway}/pay/${link.secret}`
}

export function moveLink(store: Store, link: PaymentLink, state: PaymentLink['state']): PaymentLink {
  if (isSettled(link)) return link
  store.links.update(link.id, { state })
  return { ...link, state }
}

export function payLink(store: Store, link: PaymentLink, card: Card): PaymentLink {
  if (isSettled(link)) return link
  return store.atomically(() => {
    charge(store, link.owner, link.order, 'gateway')
    const isKnown = store.cards
      .ownedBy(link.owner)
      .some(({ mcard, card_exp }) => mcard === card.mcard && card_exp === card.card_exp)
    if (link.saveCard && !isKnown) store.cards.add(link.owner, card)
    return moveLink(store, link, { kind: 'paid' })
  })
}
