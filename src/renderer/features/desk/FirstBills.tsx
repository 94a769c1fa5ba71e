import { useTranslation } from 'react-i18next'
import { formatLei } from '../../../shared/money'
import type { DueBill } from '../../../shared/payments/bills'
import { Muted } from '../../ui/layout'

const MAX_SHOWN = 4

export function FirstBills({ bills }: { bills: DueBill[] }) {
  const { t } = useTranslation()
  return (
    <>
      {bills.slice(0, MAX_SHOWN).map(({ id, description, dueBani }) => (
        <p key={id}>
          {description}: <strong>{formatLei(dueBani)}</strong>
        </p>
      ))}
      {bills.length > MAX_SHOWN && <Muted>{t('certificate.debts.more', { number: bills.length - MAX_SHOWN })}</Muted>}
    </>
  )
}
