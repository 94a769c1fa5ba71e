import { asBani } from '../money'
import type { Bill } from './bills'

export const nameOfBill = ({ description, plate, parkingPlace }: Bill) =>
  [description, plate, parkingPlace].filter(Boolean).join(', ')

/** The parts that the backend gives for a bill and that are not zero. They need not add up to what is due. */
export const partsOf = (bill: Bill) =>
  (
    [
      { part: 'current', bani: bill.currentBani },
      { part: 'arrears', bani: bill.arrearsBani },
      { part: 'lateCharges', bani: bill.lateChargesBani },
      { part: 'discount', bani: asBani(0 - bill.discountBani) },
    ] as const
  ).filter(({ bani }) => bani !== 0)
