// What a taxpayer owes and has paid. One call brings both.
import { z } from 'zod'
import { asBani, ZERO_BANI } from '../../shared/money'
import { totalOf, type Bill } from '../../shared/payments/bills'
import type { Api } from './api'
import { wireHistory, type HistoryRow } from './payment-history'
import { bani, baniOrNull, countedList, id, list, optionalNumber, text } from './wire'

/** A bill, with the backend's own record of it, which is sent back when it is paid. */
export interface BillOnRecord {
  bill: Bill
  record: Record<string, unknown>
}

export interface Statement {
  bills: BillOnRecord[]
  /** The categories whose list came with every row readable. In any other, a missing bill is not proof of payment. */
  fullyRead: Bill['category'][]
  /** More is owed than `bills` shows. */
  isIncomplete: boolean
  history: HistoryRow[]
}

const baniOrZero = baniOrNull.transform((amountBani) => amountBani ?? ZERO_BANI)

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

/** Something that is not a list at all counts as one bill that cannot be read. */
const wireBills = countedList(wireBill).nullish().catch({ rows: [], unreadable: 1 })
const wireLevel = list(text).catch([])

/** Each bill's position in `ids`. It is read from the keys, since a list with gaps comes as an object. */
const wireLevels = z
  .object({ ids: z.union([z.array(wireLevel), z.record(z.string(), wireLevel)]) })
  .transform(({ ids }) =>
    Object.entries(ids).flatMap(([position, level]) =>
      level[0] === '0' ? [] : level.map((billId): [string, number] => [billId, Number(position) || 0]),
    ),
  )
  .catch([])

function billsOf(category: Bill['category'], sent: z.infer<typeof wireBills>, levels: [string, number][]) {
  const positions = new Map(levels)
  const positionCount = levels.reduce((count, [, position]) => Math.max(count, position + 1), 1)
  return (sent?.rows ?? [])
    .filter(({ fields }) => fields.bill_debit > 0)
    .map(({ record, fields }): BillOnRecord => ({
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
        discountBani: asBani(Math.abs(fields.bill_bonificatie)),
        // `priority` applies to taxes only. Bills of equal priority are ranked by their position in `priorities`.
        rank: positionCount * (category === 'tax' ? (fields.priority ?? 0) : 0) + (positions.get(fields.bill_id) ?? 0),
      },
    }))
    .sort((a, b) => b.bill.rank - a.bill.rank)
}

const CATEGORIES = ['tax', 'parking'] as const
const hasRows = (sent: z.infer<typeof wireBills>) => (sent ? sent.rows.length + sent.unreadable > 0 : false)

/** PHP sends an empty object as an empty list. */
const emptyAsObject = (value: unknown) => (Array.isArray(value) && value.length === 0 ? {} : (value ?? {}))

const wireStatement = z
  .object({
    total: bani.optional().catch(undefined),
    items: z.preprocess(emptyAsObject, z.object({ dgitl: wireBills, dmu: wireBills })),
    priorities: z.object({ dgitl: wireLevels, dmu: wireLevels }).catch({ dgitl: [], dmu: [] }),
    // A history that cannot be read must not keep anyone from paying.
    istoric: wireHistory.catch([]),
  })
  // "You owe nothing" is said only when the backend says so.
  .refine(({ total, items }) => hasRows(items.dgitl) || hasRows(items.dmu) || (total !== undefined && total <= 0))
  .transform(({ total, items, priorities, istoric }): Statement => {
    const bills = [...billsOf('tax', items.dgitl, priorities.dgitl), ...billsOf('parking', items.dmu, priorities.dmu)]
    const lists = { tax: items.dgitl, parking: items.dmu }
    const fullyRead = CATEGORIES.filter((category) => lists[category]?.unreadable === 0)
    // A list that did not come may simply be empty. The backend's own total says whether it is.
    const isShort = (total ?? 0) > totalOf(bills.map(({ bill }) => bill))
    const isIncomplete = Object.values(lists).some((sent) => (sent ? sent.unreadable > 0 : isShort))
    return { bills, fullyRead, isIncomplete, history: istoric }
  })

export const fetchStatement = (api: Api) => api.get('/api/get-taxes-cetatean-v2', wireStatement)
