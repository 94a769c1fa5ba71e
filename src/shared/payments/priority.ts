// Fines go before taxes and old debts before new ones. The backend says so through each bill's rank.
import type { DueBill } from './bills'

/** A bill that may have been paid already does not block the others, or people would be made to pay it twice. */
const goesBefore = (first: DueBill, second: DueBill) =>
  first.category === second.category && first.rank > second.rank && first.earlier === null

/**
 * Returns a function that says whether a bill must be paid before any of `others`. Comparing with the lowest-ranked of
 * them in the same category is enough.
 */
export function goesBeforeAnyOf(others: readonly DueBill[]): (bill: DueBill) => boolean {
  const lastOf: Partial<Record<DueBill['category'], DueBill>> = {}
  for (const other of others) {
    if (other.rank < (lastOf[other.category]?.rank ?? Infinity)) lastOf[other.category] = other
  }
  return (bill) => goesBefore(bill, lastOf[bill.category] ?? bill)
}

/** The bills that are left out although a chosen one has to wait for them. */
export function skippedBills(bills: readonly DueBill[], chosenIds: readonly string[]): DueBill[] {
  const chosen = new Set(chosenIds)
  const holdsBackChosen = goesBeforeAnyOf(bills.filter(({ id }) => chosen.has(id)))
  return bills.filter((bill) => !chosen.has(bill.id) && holdsBackChosen(bill))
}

/** Ticking a bill brings along those that go before it; unticking one drops those that wait for it. */
export function toggleBill(bills: readonly DueBill[], chosenIds: readonly string[], bill: DueBill): string[] {
  const chosen = new Set(chosenIds)
  const isKept = chosen.has(bill.id)
    ? (other: DueBill) => chosen.has(other.id) && other.id !== bill.id && !goesBefore(bill, other)
    : (other: DueBill) => chosen.has(other.id) || other.id === bill.id || goesBefore(other, bill)
  return bills.filter(isKept).map(({ id }) => id)
}
