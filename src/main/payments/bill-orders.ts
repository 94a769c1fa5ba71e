import type { Bill, DueBill } from '../../shared/payments/bills'
import { skippedBills } from '../../shared/payments/priority'
import { ok, type Result } from '../../shared/result'
import { basketRequest } from '../backend/charges'
import { joinDetails } from '../backend/payment-history'
import { fetchStatement, type Statement } from '../backend/statement'
import type { Seen } from '../sending/journal'
import { asSimilar, bookingOf, fineSumIdentity, hasNewRow, lookUpPayments, recentPayment } from './order'
import type { Drafted, Payer } from './order'
import { indexStatement, type StatementIndex } from './statement-index'

const identityById = ({ account }: Payer, bill: Bill) => JSON.stringify(['bill', account, bill.id])
/** Finds a bill again if the backend gives it a new id before the booking. */
const identityByContent = ({ account }: Payer, { description, plate, parkingPlace, dueBani }: Bill) =>
  JSON.stringify(['bill-like', account, description, plate, parkingPlace, dueBani])
const isFine = ({ description }: Bill) => /amenzi|amend[aă]/i.test(description)

/**
 * Compares the statements before and after a payment. A bill does not count as paid because it got a new id, nor
 * because a similar bill was paid.
 */
function wasBooked(bill: DueBill, before: StatementIndex, after: StatementIndex, sinceMs: number) {
  const sameNameCount = before.countSameName(bill)
  const isGone = !after.has(bill) && after.countSameName(bill) < sameNameCount
  if (hasNewRow(before.paymentsLike(bill), after.paymentsLike(bill), sinceMs)) return isGone || sameNameCount === 1
  // With no new history row, a missing bill may only mean that its list did not come whole, or that an earlier payment
  // has cleared it.
  return isGone && after.hasWholeListOf(bill) && bill.earlier?.source !== 'history'
}

function identitiesOf(payer: Payer, index: StatementIndex, bill: Bill) {
  return [
    identityById(payer, bill),
    // Paying one of two identical bills must not mark the other.
    ...(index.countIdentical(bill) > 1 ? [] : [identityByContent(payer, bill)]),
    ...(isFine(bill) ? [fineSumIdentity(payer, 'bill', bill.dueBani)] : []),
  ]
}

interface Debts {
  statement: Statement
  index: StatementIndex
  due: DueBill[]
  seen: Seen
}

export async function readDebts(payer: Payer): Promise<Result<Debts>> {
  const [read, { seen, sentAs }] = await Promise.all([fetchStatement(payer.api), lookUpPayments(payer)])
  if (!read.ok) return read
  const statement = read.value
  const index = indexStatement(statement)
  const nowMs = payer.journal.nowMs()
  const due = statement.bills.map(({ bill }) => ({
    ...bill,
    earlier:
      sentAs([identityById(payer, bill)]) ??
      recentPayment(index.paymentsLike(bill), nowMs) ??
      asSimilar(sentAs([identityByContent(payer, bill)], index.paymentsLike(bill))) ??
      (isFine(bill) ? asSimilar(sentAs([fineSumIdentity(payer, 'report', bill.dueBani)])) : null),
  }))
  return ok({ statement, index, due, seen })
}

/** Bills that are no longer due are left out. */
export async function draftBills(payer: Payer, billIds: string[]): Promise<Result<Drafted>> {
  const debts = await readDebts(payer)
  if (!debts.ok) return debts
  const { statement, index, due, seen } = debts.value
  const chosenIds = new Set(billIds)
  const chosen = due.filter(({ id }) => chosenIds.has(id))
  if (chosen.length === 0) return ok({ kind: 'nothing-due' })
  const skipped = skippedBills(due, billIds)
  if (skipped.length > 0) return ok({ kind: 'out-of-order', first: skipped.map(({ description }) => description) })

  const draftedAtMs = payer.journal.nowMs()
  return ok({
    kind: 'order',
    lines: chosen.map(({ description, plate, parkingPlace, dueBani, earlier }) => ({
      name: description,
      detail: joinDetails(plate, parkingPlace),
      amountBani: dueBani,
      earlier,
    })),
    seen,
    identities: chosen.flatMap((bill) => identitiesOf(payer, index, bill)),
    request: basketRequest(statement.bills.filter(({ bill }) => chosenIds.has(bill.id))),
    async booking() {
      const read = await fetchStatement(payer.api)
      if (!read.ok) return undefined
      const after = indexStatement(read.value)
      return bookingOf(chosen.map((bill) => ({ ...bill, isBooked: wasBooked(bill, index, after, draftedAtMs) })))
    },
  })
}
