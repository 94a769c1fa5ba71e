import type { Bill, DueBill } from '../../shared/payments/bills'
import { skippedBills } from '../../shared/payments/priority'
import { ok, type Result } from '../../shared/result'
import { foldForSearch } from '../../shared/text'
import { basketRequest } from '../backend/charges'
import { joinDetails, type HistoryLine } from '../backend/payment-history'
import { fetchStatement, type Statement } from '../backend/statement'
import { asSimilar, fineSumIdentity, hasNewRow, recentPayment, type Drafted, type Payer } from './order'

const identityOf = ({ account }: Payer, bill: Bill) => JSON.stringify(['bill', account, bill.id])
/** Finds a bill again if the backend renumbers it before the booking. */
const likenessOf = ({ account }: Payer, { description, plate, parkingPlace, dueBani }: Bill) =>
  JSON.stringify(['bill-like', account, description, plate, parkingPlace, dueBani])
const isFine = ({ description }: Bill) => /amenzi|amend[aă]/i.test(description)
const same = (a: string, b: string) => foldForSearch(a) === foldForSearch(b)

/** History lines carry no bill id, so they are matched by what they say. */
const looksLike = (line: HistoryLine, bill: Bill) =>
  line.amountBani === bill.dueBani &&
  same(line.name, bill.description) &&
  (line.plate === '' || bill.plate === '' || same(line.plate, bill.plate))

const rowsFor = ({ history }: Statement, bill: Bill) =>
  history.filter(({ lines }) => lines.some((line) => looksLike(line, bill)))

const namesakesOf = ({ bills }: Statement, { description, plate }: Bill) =>
  bills.filter(({ bill }) => bill.description === description && bill.plate === plate).length

/** A bill that has only been renumbered is not booked, and neither is one whose twin is. */
function wasBooked(bill: DueBill, before: Statement, after: Statement, sinceMs: number) {
  const namesakes = namesakesOf(before, bill)
  const hasRow = hasNewRow(rowsFor(before, bill), rowsFor(after, bill), sinceMs)
  const isGone = !after.bills.some((due) => due.bill.id === bill.id) && namesakesOf(after, bill) < namesakes
  // Going proves nothing if the whole list has gone, or if a payment in the history was going to clear the bill anyway.
  const isGoingProof = after.listed.includes(bill.category) && bill.earlier?.source !== 'history'
  return hasRow ? isGone || namesakes === 1 : isGone && isGoingProof
}

function identitiesOf(payer: Payer, statement: Statement, bill: Bill) {
  const likeness = likenessOf(payer, bill)
  const hasTwin = statement.bills.some((due) => due.bill.id !== bill.id && likenessOf(payer, due.bill) === likeness)
  return [
    identityOf(payer, bill),
    ...(hasTwin ? [] : [likeness]),
    ...(isFine(bill) ? [fineSumIdentity(payer, 'bill', bill.dueBani)] : []),
  ]
}

export async function readDebts(payer: Payer): Promise<Result<{ statement: Statement; due: DueBill[] }>> {
  const read = await fetchStatement(payer.api)
  if (!read.ok) return read
  const statement = read.value
  const sentBefore = await payer.journal.lookUp()
  const due = statement.bills.map(({ bill }) => ({
    ...bill,
    earlier:
      sentBefore(identityOf(payer, bill)) ??
      recentPayment(rowsFor(statement, bill), payer.nowMs()) ??
      asSimilar(sentBefore(likenessOf(payer, bill))) ??
      (isFine(bill) ? asSimilar(sentBefore(fineSumIdentity(payer, 'report', bill.dueBani))) : null),
  }))
  return ok({ statement, due })
}

/** Bills that are no longer due are left out. */
export async function draftBills(payer: Payer, billIds: string[]): Promise<Result<Drafted>> {
  const debts = await readDebts(payer)
  if (!debts.ok) return debts
  const { statement, due } = debts.value
  const chosen = due.filter(({ id }) => billIds.includes(id))
  if (chosen.length === 0) return ok({ kind: 'nothing-due' })
  const skipped = skippedBills(due, billIds)
  if (skipped.length > 0) return ok({ kind: 'out-of-order', first: skipped.map(({ description }) => description) })

  const draftedAtMs = payer.nowMs()
  return ok({
    kind: 'order',
    lines: chosen.map(({ description, plate, parkingPlace, dueBani, earlier }) => ({
      name: description,
      detail: joinDetails(plate, parkingPlace),
      amountBani: dueBani,
      earlier,
    })),
    identities: chosen.flatMap((bill) => identitiesOf(payer, statement, bill)),
    request: basketRequest(statement.bills.filter(({ bill }) => billIds.includes(bill.id))),
    async isBooked() {
      // The payment that was accepted before will be booked, whatever becomes of this one.
      if (chosen.every(({ earlier }) => earlier?.source === 'accepted')) return false
      const after = await fetchStatement(payer.api)
      return after.ok && chosen.every((bill) => wasBooked(bill, statement, after.value, draftedAtMs))
    },
  })
}
