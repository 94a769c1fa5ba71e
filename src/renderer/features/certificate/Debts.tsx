import { useTranslation } from 'react-i18next'
import { formatLei } from '../../../shared/money'
import { isReportedPaid, totalOf, type DueBill } from '../../../shared/payments/bills'
import { paths } from '../../platform/paths'
import { useRead } from '../../platform/reads'
import { Row } from '../../ui/layout'
import { LinkButton } from '../../ui/LinkButton'
import { IncompleteDebts, MaybePaid } from '../../widgets/DebtCaveats'
import { StandingNotice } from '../../widgets/errands/StandingNotice'
import { Loaded } from '../../widgets/Loaded'
import { Notice } from '../../ui/Notice'

const MAX_LISTED_BILLS = 4

function Unpaid({ bills }: { bills: DueBill[] }) {
  const { t } = useTranslation()
  return (
    <Notice tone="warning" title={t('certificate.debts.total', { total: formatLei(totalOf(bills)) })}>
      <p>{t('certificate.debts.why')}</p>
      <ul>
        {bills.slice(0, MAX_LISTED_BILLS).map(({ id, description, dueBani }) => (
          <li key={id}>
            {description}: {formatLei(dueBani)}
          </li>
        ))}
        {bills.length > MAX_LISTED_BILLS && (
          <li>{t('certificate.debts.more', { number: bills.length - MAX_LISTED_BILLS })}</li>
        )}
      </ul>
      {!bills.every(isReportedPaid) && (
        <Row>
          <LinkButton to={paths.payments}>{t('certificate.debts.pay')}</LinkButton>
        </Row>
      )}
    </Notice>
  )
}

/** Debts are printed on the certificate and block a sale, so they come first. Nobody is asked to pay one again. */
export function Debts() {
  const { t } = useTranslation()
  return (
    <Loaded read={useRead('payments.due', {}, { gcTime: 0 })} explain={() => t('certificate.debts.unknown')}>
      {({ bills, isIncomplete }) => (
        <>
          {bills.length === 0 && !isIncomplete && <Notice tone="success">{t('certificate.debts.none')}</Notice>}
          {bills.length > 0 && <Unpaid bills={bills} />}
          {isIncomplete && <IncompleteDebts />}
          <MaybePaid bills={bills} />
          {bills.some(isReportedPaid) && <StandingNotice standing={{ kind: 'awaitsBooking' }} />}
        </>
      )}
    </Loaded>
  )
}
