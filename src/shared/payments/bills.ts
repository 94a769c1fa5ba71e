import { sumBani, type Bani } from '../money'

/** One debt. It is paid whole or not at all. */
export interface Bill {
  /** Ours: the backend's id with the category, since taxes and parking are numbered apart. */
  id: string
  category: 'tax' | 'parking'
  description: string
  plate: string
  parkingPlace: string
  dueBani: Bani
  currentBani: Bani
  arrearsBani: Bani
  lateChargesBani: Bani
  discountBani: Bani
  /** Within a category, a higher rank is paid first. */
  rank: number
}

export const totalOf = (bills: readonly Bill[]) => sumBani(bills.map(({ dueBani }) => dueBani))

/** A sign that something has been paid already. */
export interface EarlierPayment {
  /**
   * - `accepted`, `unknown`: this terminal sent it for payment, with that result.
   * - `similar`: this terminal sent something that may be the same debt under another name or number.
   * - `history`: a line of the history looks the same, and is recent or has no date that can be read.
   * - `office`: the backend says that it is paid.
   */
  source: 'accepted' | 'unknown' | 'similar' | 'history' | 'office'
  atMs: number | null
}

export interface DueBill extends Bill {
  earlier: EarlierPayment | null
}

/** A paid bill stays on the backend's list for days. Only one whose payment the bank accepted is known to be paid. */
export function splitByPaid(bills: readonly DueBill[]): { owed: DueBill[]; awaitingBooking: DueBill[] } {
  const isPaid = ({ earlier }: DueBill) => earlier?.source === 'accepted'
  return { owed: bills.filter((bill) => !isPaid(bill)), awaitingBooking: bills.filter(isPaid) }
}
