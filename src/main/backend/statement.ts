// What a taxpayer owes and has paid. One call brings both.
import { z } from 'zod'
import type { Bill } from '../../shared/payments/bills'
import type { Api } from './api'
import { baniOrZero, wireHistory, type HistoryRow } from './payment-history'
import { bani, id, list, optionalNumber, text } from './wire'

/** A bill, with the backend's own record of it, which goes back unchanged when it is paid. */
export interface BillOnRecord {
  bill: Bill
  record: Record<string, unknown>
}

export interface Statement {
  bills: BillOnRecord[]
  history: HistoryRow[]
}

const billFields = z.object({
  bill_id: id,
  description: text,
  bill_debit: bani,
  bill_sold: baniOrZero,
  bill_ramasita: baniOrZero,
  bill_accesorii: baniOrZero,
  bill_bonificatie: baniOrZero,
  priority: optionalNumber,
  nr_auto: text,
  parking: text,
})

const wireBill = z
  .record(z.string(), z.unknown())
  .transform((record): { record: Record<string, unknown>; fields: unknown } => ({ record, fields: record }))
  .pipe(z.object({ record: z.record(z.string(), z.unknown()), fields: billFields }))

/** The ids of the bills that go before the rest of their category: those of every level but the first. */
const urgentIds = z
  .object({ ids: list(list(text).catch([])) })
  .transform(({ ids }) => ids.slice(1).flatMap((level) => (level[0] === '0' ? [] : level)))
  .catch([])

function billsOf(category: Bill['category'], sent: z.infer<typeof wireBill>[], urgent: string[]): BillOnRecord[] {
  return sent
    .filter(({ fields }) => fields.bill_debit > 0)
    .map(({ record, fields }) => ({
      record,
      bill: {
        id: `${category}-${fields.bill_id}`,
        category,
        description: fields.description,
        plate: fields.nr_auto,
        parkingPlace: fields.parking,
        dueBani: fields.bill_debit,
        currentBani: fields.bill_sold,
        arrearsBani: fields.bill_ramasita,
        lateChargesBani: fields.bill_accesorii,
        discountBani: Math.abs(fields.bill_bonificatie),
        // `priority` orders taxes only. Being listed as urgent decides between equals.
        rank: 2 * (category === 'tax' ? (fields.priority ?? 0) : 0) + Number(urgent.includes(fields.bill_id)),
      },
    }))
    .sort((a, b) => b.bill.rank - a.bill.rank)
}

/** PHP sends an empty object as an empty list. */
const emptyAsObject = (value: unknown) => (Array.isArray(value) && value.length === 0 ? {} : (value ?? {}))

const wireStatement = z
  .object({
    total: bani.optional().catch(undefined),
    items: z.preprocess(emptyAsObject, z.object({ dgitl: list(wireBill), dmu: list(wireBill) })),
    priorities: z.object({ dgitl: urgentIds, dmu: urgentIds }).catch({ dgitl: [], dmu: [] }),
    istoric: wireHistory,
  })
  // "You owe nothing" is said only when the backend says so.
  .refine(({ total, items }) => items.dgitl.length + items.dmu.length > 0 || (total !== undefined && total <= 0))
  .transform(({ items, priorities, istoric }): Statement => ({
    bills: [...billsOf('tax', items.dgitl, priorities.dgitl), ...billsOf('parking', items.dmu, priorities.dmu)],
    history: istoric,
  }))

export const fetchStatement = (api: Api) => api.get('/api/get-taxes-cetatean-v2', wireStatement)
