import type { Bani } from '../money'
import type { Bill } from '../payments/bills'
import { method, noInput, returns } from './method'

export interface Due {
  totalBani: Bani
  /** In the order in which they must be paid. */
  bills: Bill[]
}

export const paymentMethods = {
  'payments.due': method({ access: 'citizen', input: noInput, output: returns<Due>() }),
}
