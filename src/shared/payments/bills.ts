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
   * - `accepted`, `unknown`: one of the office's terminals sent it for payment, with that result.
   * - `similar`: one of them sent something that may be the same debt under another name or number.
   * - `history`: a line of the history looks the same, and is recent or has no date that can be read.
   * - `office`: the backend says that it is paid.
   */
  source: 'accepted' | 'unknown' | 'similar' | 'history' | 'office'
  atMs: number | null
}

export interface DueBill extends Bill {
  earlier: EarlierPayment | null
}

/** The bank's page or the backend has said that it was paid. It is owed until the backend stops listing it. */
export const isReportedPaid = ({ earlier }: DueBill) => earlier?.source === 'accepted'
