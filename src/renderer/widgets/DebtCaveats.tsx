import { useTranslation } from 'react-i18next'
import { formatLei } from '../../shared/money'
import { totalOf, type DueBill } from '../../shared/payments/bills'
import { Notice } from '../ui/Notice'

/** Goes beside every total of debts: the backend sent a bill that could not be read. */
export function IncompleteDebts() {
  const { t } = useTranslation()
  return (
    <Notice tone="warning" title={t('payments.due.incomplete.title')}>
      {t('payments.due.incomplete.text')}
    </Notice>
  )
}

/** Says how much of a total may be paid already. Those bills stay in the total, since nothing shows that they are. */
export function MaybePaid({ bills }: { bills: DueBill[] }) {
  const { t } = useTranslation()
  const maybePaid = bills.filter(({ earlier }) => earlier)
  if (maybePaid.length === 0) return null
  return <Notice tone="warning">{t('payments.due.maybePaid', { sum: formatLei(totalOf(maybePaid)) })}</Notice>
}
