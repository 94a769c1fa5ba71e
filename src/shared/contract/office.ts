import type { Bani } from '../money'
import type { Today } from '../office'
import type { Asset } from './certificate'
import { noInput, read, returns } from './method'

/** By bill id, oldest first. A bill that the history does not plainly name is absent. */
export type PaidLastYear = Record<string, { date: string; amountBani: Bani }[]>

export interface OfficeEvents {
  'office.todayChanged': Today
}

export const officeMethods = {
  'office.paidLastYear': read({ access: 'citizen', input: noInput, output: returns<PaidLastYear>() }),
  /** The tax roll, only to look at. Unlike `certificate.assets`, it is not logged as the start of an application. */
  'office.assets': read({ access: 'citizen', input: noInput, output: returns<Asset[]>() }),
}
