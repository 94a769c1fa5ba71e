import { PaymentRegular } from '@fluentui/react-icons'
import { useTranslation } from 'react-i18next'
import { formatLei } from '../../../shared/money'
import { totalOf, type DueBill } from '../../../shared/payments/bills'
import { paths } from '../../platform/paths'
import { useRead } from '../../platform/reads'
import { Card, Muted } from '../../ui/layout'
import { LinkButton } from '../../ui/LinkButton'
import { Loaded } from '../../widgets/Loaded'
import { Notice } from '../../ui/Notice'
import styles from './home.module.css'

/** A bill stays on the backend's list for days after it is paid. Counting it would urge a second payment. */
function Figure({ bills }: { bills: DueBill[] }) {
  const { t } = useTranslation()
  const unpaid = bills.filter(({ earlier }) => !earlier)
  const pendingBani = totalOf(bills.filter(({ earlier }) => earlier))
  return (
    <>
      <div className={styles.dueLine}>
        <div>
          <p className={styles.figure}>{formatLei(totalOf(unpaid))}</p>
          {unpaid.length > 0 && <Muted>{t('home.due.count', { count: unpaid.length })}</Muted>}
          {bills.length === 0 && <Muted>{t('home.due.nothing')}</Muted>}
        </div>
        {unpaid.length > 0 && (
          <LinkButton className={styles.pay} appearance="primary" to={paths.payments} icon={<PaymentRegular />}>
            {t('home.due.pay')}
          </LinkButton>
        )}
      </div>
      {pendingBani > 0 && <Notice>{t('home.due.pending', { sum: formatLei(pendingBani) })}</Notice>}
    </>
  )
}

export function DueToday() {
  const { t } = useTranslation()
  const read = useRead('payments.due', {}, { gcTime: 0 })
  return (
    <Card className={styles.due}>
      <h2>{t('home.due.title')}</h2>
      <Loaded read={read}>{({ bills }) => <Figure bills={bills} />}</Loaded>
    </Card>
  )
}
