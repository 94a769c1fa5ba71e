// Fines go before taxes and old debts before new ones. The backend says so through each bill's rank.
import type { DueBill } from './bills'

/** A bill that may be paid already holds nothing back: otherwise the rule would make people pay it twice. */
export const goesBefore = (first: DueBill, second: DueBill) =>
  first.category === second.category && first.rank > second.rank && first.earlier === null

/** The bills that are left out although a chosen one has to wait for them. */
export function skippedBills(bills: readonly DueBill[], chosenIds: readonly string[]): DueBill[] {
  const chosen = bills.filter(({ id }) => chosenIds.includes(id))
  return bills.filter((bill) => !chosen.includes(bill) && chosen.some((other) => goesBefore(bill, other)))
}

/** Ticking a bill brings along those that go before it; unticking one drops those that wait for it. */
export function toggleBill(bills: readonly DueBill[], chosenIds: readonly string[], bill: DueBill): string[] {
  const isKept = chosenIds.includes(bill.id)
    ? (other: DueBill) => chosenIds.includes(other.id) && other.id !== bill.id && !goesBefore(bill, other)
    : (other: DueBill) => chosenIds.includes(other.id) || other.id === bill.id || goesBefore(other, bill)
  return bills.filter(isKept).map(({ id }) => id)
}
