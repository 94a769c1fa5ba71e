import { useTranslation } from 'react-i18next'
import { formatLei } from '../../../shared/money'
import { totalOf } from '../../../shared/payments/bills'
import { Notice } from '../../ui/Notice'
import { IncompleteDebts, MaybePaid } from '../DebtCaveats'
import type { Standing } from './standing'

export function StandingNotice({ standing }: { standing: Standing }) {
  const { t } = useTranslation()
  switch (standing.kind) {
    case 'owes':
      return (
        <>
          <Notice tone="warning">{t('guide.standing.owes', { sum: formatLei(totalOf(standing.bills)) })}</Notice>
          {standing.isIncomplete && <IncompleteDebts />}
          <MaybePaid bills={standing.bills} />
        </>
      )
    case 'paying':
      return <MaybePaid bills={standing.bills} />
    case 'clear':
    case 'filed':
      return <Notice tone="success">{t(`guide.standing.${standing.kind}`)}</Notice>
    case 'awaitsBooking':
      return (
        <Notice tone="warning" title={t('office.awaitsBooking.title')}>
          {t('office.awaitsBooking.text')}
        </Notice>
      )
    case 'debtsUnknown':
      return <Notice tone="warning">{t('guide.standing.debtsUnknown')}</Notice>
  }
}
