import { PaymentRegular } from '@fluentui/react-icons'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Due } from '../../../shared/contract/payments'
import { formatLei } from '../../../shared/money'
import { isReportedPaid, totalOf } from '../../../shared/payments/bills'
import { paths } from '../../platform/paths'
import { useRead } from '../../platform/reads'
import { Card, Muted } from '../../ui/layout'
import { LinkButton } from '../../ui/LinkButton'
import { IncompleteDebts, MaybePaid } from '../../widgets/DebtCaveats'
import { Loaded } from '../../widgets/Loaded'
import { TaxDeadlines } from '../../widgets/tax-year/TaxDeadlines'
import styles from './home.module.css'

function Figure({ bills, isIncomplete }: Due) {
  const { t } = useTranslation()
  if (isIncomplete && bills.length === 0) return <IncompleteDebts />
  return (
    <>
      <div className={styles.dueLine}>
        <div>
          <p className={styles.figure}>{formatLei(totalOf(bills))}</p>
          {bills.length > 0 && <Muted>{t('home.due.count', { count: bills.length })}</Muted>}
          {bills.length === 0 && <Muted>{t('home.due.nothing')}</Muted>}
        </div>
        {!bills.every(isReportedPaid) && (
          <LinkButton className={styles.pay} appearance="primary" to={paths.payments} icon={<PaymentRegular />}>
            {t('home.due.pay')}
          </LinkButton>
        )}
      </div>
      {isIncomplete && <IncompleteDebts />}
      <MaybePaid bills={bills} />
    </>
  )
}

/** `children` is drawn while something is due. */
export function DueToday({ children }: { children?: (bills: Due['bills']) => ReactNode }) {
  const { t } = useTranslation()
  const read = useRead('payments.due', {}, { gcTime: 0 })
  return (
    <Card className={styles.due}>
      <h2>{t('home.due.title')}</h2>
      <Loaded read={read}>{(due) => <Figure {...due} />}</Loaded>
      {read.data && read.data.bills.length > 0 && children?.(read.data.bills)}
      <TaxDeadlines />
    </Card>
  )
}
