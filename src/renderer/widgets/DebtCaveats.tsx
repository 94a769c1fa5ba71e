import { useTranslation } from 'react-i18next'
import { formatLei } from '../../shared/money'
import { isReportedPaid, totalOf, type DueBill } from '../../shared/payments/bills'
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

/** Says how much of a total may be paid already. Those bills stay in the total until the office has booked them. */
export function MaybePaid({ bills }: { bills: DueBill[] }) {
  const { t } = useTranslation()
  const reported = bills.filter(isReportedPaid)
  const others = bills.filter((bill) => bill.earlier && !isReportedPaid(bill))
  return (
    <>
      {reported.length > 0 && <Notice>{t('payments.due.reportedPaid', { sum: formatLei(totalOf(reported)) })}</Notice>}
      {others.length > 0 && (
        <Notice tone="warning">{t('payments.due.maybePaid', { sum: formatLei(totalOf(others)) })}</Notice>
      )}
    </>
  )
}
