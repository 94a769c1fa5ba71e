import { useTranslation } from 'react-i18next'
import { displayDate } from '../../../shared/dates'
import { formatLei, sumBani } from '../../../shared/money'
import { partsOf } from '../../../shared/payments/bill-parts'
import type { Bill } from '../../../shared/payments/bills'
import { useOffice } from '../../platform/office'
import { useRead } from '../../platform/reads'
import { useSay } from '../errands/use-guide'
import officeStyles from '../office/office.module.css'
import styles from './tax-year.module.css'

/** Nothing while the history is being read, if it cannot be, or if it has no line that is plainly this bill's. */
function PaidLastYear({ bill }: { bill: Bill }) {
  const { t } = useTranslation()
  const payments = useRead('office.paidLastYear', {}, { staleTime: Infinity }).data?.[bill.id]
  if (!payments) return null
  const each = payments.map(({ date, amountBani }) =>
    t('office.sum.paidOn', { sum: formatLei(amountBani), date: displayDate(date) }),
  )
  return <p>{t('office.sum.lastYear', { payments: each.join('; ') })}</p>
}

/** A bill's parts in plain words. Every figure is the backend's. */
export function SumExplained({ bill }: { bill: Bill }) {
  const { t } = useTranslation()
  const parts = partsOf(bill)
  return (
    <>
      <dl className={styles.parts}>
        {parts.map(({ part, bani }) => (
          <div key={part}>
            <dt>
              <strong>{t(`payments.due.${part}`)}</strong>
              <span>{t(`office.sum.parts.${part}`)}</span>
            </dt>
            <dd>{formatLei(bani)}</dd>
          </div>
        ))}
        <div>
          <dt>
            <strong>{t('office.sum.due')}</strong>
          </dt>
          <dd>{formatLei(bill.dueBani)}</dd>
        </div>
      </dl>
      {sumBani(parts.map(({ bani }) => bani)) !== bill.dueBani && <p>{t('office.sum.otherTotal')}</p>}
      <PaidLastYear bill={bill} />
    </>
  )
}

/** The office's own words on this year's sums, if it has any. */
export function OfficeExplanation({ heading: Heading }: { heading: 'h2' | 'h3' }) {
  const { t } = useTranslation()
  const say = useSay()
  const { explanation } = useOffice().calendar
  if (!explanation) return null
  return (
    <div>
      <Heading>{t('office.sum.explanation')}</Heading>
      <p className={officeStyles.ownWords}>{say(explanation)}</p>
    </div>
  )
}
