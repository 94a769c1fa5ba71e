import type { TFunction } from 'i18next'
import type { Unpayable } from '../../../shared/contract/payments'
import { refresh } from '../../platform/reads'
import { showAlert } from '../../platform/alert-queue'

/** The debts have changed since they were listed. */
export function explainUnpayable(reason: Unpayable, t: TFunction) {
  const first = reason.kind === 'out-of-order' ? reason.first.join('; ') : ''
  void showAlert({ message: t(`payments.refusals.${reason.kind}`, { first }) })
  void refresh('payments.due')
}
