import { isDeepStrictEqual } from 'node:util'
import { z } from 'zod'
import { toBani, toLei } from '../format'
import { refuse } from '../http/wire'
import type { Store } from '../store'
import type { Account, Bill, Order } from '../store/records'
import { billsDue } from './calendar'

const TAXES = 1
const PARKING = 2

const dueBani = (bill: Bill) => bill.currentBani + bill.arrearsBani + bill.lateChargesBani - bill.discountBani
export const totalDueBani = (bills: Bill[]) => bills.reduce((sum, bill) => sum + dueBani(bill), 0)

const toWire = (bill: Bill) => ({
  bill_id: bill.id,
  type: bill.type,
  description: bill.description,
  bill_debit: toLei(dueBani(bill)),
  bill_sold: toLei(bill.currentBani),
  bill_label: 'Debit',
  bill_ramasita: toLei(bill.arrearsBani),
  bill_accesorii: toLei(bill.lateChargesBani),
  bill_bonificatie: toLei(bill.discountBani),
  priority: bill.priority,
  nr_auto: bill.plate,
  parking: bill.parking,
  bill_checked: false,
})

function priorities(bills: Bill[]) {
  const val = [...new Set(bills.map(({ priority }) => priority))].sort((a, b) => a - b)
  return { val, ids: val.map((level) => bills.filter(({ priority }) => priority === level).map(({ id }) => id)) }
}

export function statement(bills: Bill[]) {
  const taxes = bills.filter(({ type }) => type === TAXES)
  const parking = bills.filter(({ type }) => type === PARKING)
  return {
    total: toLei(totalDueBani(bills)),
    total_bills: bills.length,
    items: { dgitl: taxes.map(toWire), dmu: parking.map(toWire) },
    priorities: { dgitl: priorities(taxes), dmu: priorities(parking) },
  }
}

const sentBills = z.object({
  bills: z.array(z.looseObject({ bill_id: z.number() })).min(1, 'Selectați cel puțin un debit.'),
  total: z.number(),
})

// Only the bodies that the web portal is known to send are accepted. Its "select all" leaves `bill_ids` empty.
export const savedCardBasket = sentBills
  .extend({ records: z.literal(0), bill_ids: z.array(z.number()) })
  .refine(({ bills }) => bills.every((bill) => bill.bill_checked === true), 'Coșul conține debite nebifate.')
const singleBill = sentBills
  .extend({ records: z.literal(1), bill_ids: z.never().optional() })
  .refine(({ bills }) => bills.length === 1, 'Trimiteți un singur debit.')
export const linkBasket = z.discriminatedUnion('records', [savedCardBasket, singleBill])

/** A bill that is charged but not yet booked is still due, so it can be charged again, as at the real office. */
export function basketOrder(sent: z.infer<typeof sentBills>, store: Store, account: Account): Order | Response {
  const due = billsDue(store, account.id)
  const sentById = new Map(sent.bills.map((bill) => [bill.bill_id, { ...bill, bill_checked: false }]))
  const chosen = due.filter((bill) => isDeepStrictEqual(sentById.get(bill.id), toWire(bill)))
  if (chosen.length !== sent.bills.length) return refuse('Debitele selectate s-au schimbat. Reîncărcați lista.')
  if (toBani(sent.total) !== totalDueBani(chosen)) return refuse('Totalul nu corespunde debitelor selectate.')

  const charged = new Set(
    store.charges.ownedBy(account.id).flatMap(({ order }) => order.lines.map((line) => line.billId)),
  )
  const lowest = Math.min(...chosen.filter(({ type }) => type === TAXES).map(({ priority }) => priority))
  const skipped = due.find(
    (bill) => bill.type === TAXES && bill.priority > lowest && !sentById.has(bill.id) && !charged.has(bill.id),
  )
  if (skipped) return refuse(`Trebuie să plătiți mai întâi: ${skipped.description}.`)

  return {
    kind: 'bills',
    lines: chosen.map((bill) => ({
      name: bill.description,
      bani: dueBani(bill),
      billId: bill.id,
      plate: bill.plate,
      parking: bill.parking,
    })),
  }
}
