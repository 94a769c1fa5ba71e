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
