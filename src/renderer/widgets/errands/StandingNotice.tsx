import { useTranslation } from 'react-i18next'
import { displayDate } from '../../../shared/dates'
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
      return <Notice>{t('guide.standing.paying', { sum: formatLei(totalOf(standing.bills)) })}</Notice>
    case 'filedLately': {
      const { created, status } = standing.request
      return (
        <Notice>
          {t('guide.standing.filedLately', { date: displayDate(created) })}{' '}
          {status && t('guide.standing.filedStatus', { status })}
        </Notice>
      )
    }
    case 'clear':
    case 'filed':
      return <Notice tone="success">{t(`guide.standing.${standing.kind}`)}</Notice>
    case 'debtsUnknown':
    case 'requestsUnknown':
      return <Notice tone="warning">{t(`guide.standing.${standing.kind}`)}</Notice>
  }
}
