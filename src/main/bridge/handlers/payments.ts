import type { paymentMethods } from '../../../shared/contract/payments'
import { totalOf } from '../../../shared/payments/bills'
import { mapResult } from '../../../shared/result'
import { fetchStatement } from '../../backend/statement'
import type { HandlersOf } from '../gate'

export const paymentHandlers = (): HandlersOf<typeof paymentMethods> => ({
  'payments.due': async (_input, { api }) =>
    mapResult(await fetchStatement(api), (statement) => {
      const bills = statement.bills.map(({ bill }) => bill)
      return { totalBani: totalOf(bills), bills }
    }),
})
