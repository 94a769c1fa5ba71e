import { useTranslation } from 'react-i18next'
import type { Unpayable } from '../../../shared/contract/payments'
import { usePlatform } from '../../platform/provider'
import { showAlert } from '../../platform/alert-queue'

/** Gives the function that says that the debts have changed since they were listed. */
export function useExplainUnpayable() {
  const { t } = useTranslation()
  const { refresh } = usePlatform()
  return (reason: Unpayable) => {
    const first = reason.kind === 'out-of-order' ? reason.first.join('; ') : ''
    void showAlert({ message: t(`payments.refusals.${reason.kind}`, { first }) })
    refresh(['payments.due'])
  }
}
