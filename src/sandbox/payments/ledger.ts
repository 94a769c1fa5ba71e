// A charge takes the money at once. Booking, which clears the debt and shows in the history, may come later.
import { taxpayerName } from '../accounts/directory'
import { money, timestamp, toLei } from '../format'
import type { Store } from '../store'
import type { Account, Charge, Letter, Order } from '../store/records'

const METHODS: Record<Charge['via'], string> = {
  gateway: 'Card bancar',
  savedCard: 'Card salvat',
  cashDesk: 'Numerar la ghișeu',
}

export const totalBani = (order: Order) => order.lines.reduce((sum, line) => sum + line.bani, 0)

export function charge(store: Store, accountId: number, order: Order, via: Charge['via']) {
  const chargedAt = store.now()
  const bookAt = chargedAt + store.settings.get().bookingDelaySeconds * 1000
  const charged = store.charges.add(accountId, { order, via, chargedAt, bookAt, booked: false })
  if (bookAt === chargedAt) book(store, charged)
}

function book(store: Store, { id, order }: Charge) {
  store.atomically(() => {
    for (const { billId } of order.lines) if (billId !== undefined) store.bills.remove(billId)
    store.charges.update(id, { booked: true })
  })
}

/** Books the charges that are due by `time`, and counts them. */
export function bookUntil(store: Store, time: number): number {
  const due = store.charges.all().filter(({ booked, bookAt }) => !booked && bookAt <= time)
  for (const pending of due) book(store, pending)
  return due.length
}

/** Newest first. */
export const bookedCharges = (store: Store, account: Account) =>
  store.charges
    .ownedBy(account.id)
    .filter(({ booked }) => booked)
    .reverse()

export function historyRow({ id, order, via, chargedAt }: Charge) {
  const date = timestamp(chargedAt)
  const year = date.slice(0, 4)
  return {
    id,
    date,
    total_value: toLei(totalBani(order)),
    iso: 'RON',
    method: METHODS[via],
    accesorii: order.lines.map(({ name, bani, plate, parking }, at) => ({
      index: at + 1,
      name,
      total_value: toLei(bani),
      iso: 'RON',
      nr_auto: plate ?? null,
      parcare: parking ?? null,
      from: parking ? `${year}-01-01` : null,
      end: parking ? `${year}-12-31` : null,
    })),
  }
}

export const paymentDetails = ({ user }: Account, { id, order, via, chargedAt }: Charge): Letter => ({
  title: `Detaliile plății nr. ${id}`,
  paragraphs: [
    `Plătitor: ${taxpayerName(user)}`,
    `Data: ${timestamp(chargedAt)}`,
    `Metoda de plată: ${METHODS[via]}`,
    ...order.lines.map(({ name, bani }) => `• ${name}: ${money(bani)}`),
    `Total: ${money(totalBani(order))}`,
  ],
})
