import { Button } from '@fluentui/react-components'
import { useTranslation } from 'react-i18next'
import { displayDate } from '../../../shared/dates'
import { formatLei } from '../../../shared/money'
import { useRead } from '../../platform/reads'
import { Card, Muted, QuietRow } from '../../ui/layout'
import { Loaded } from '../../widgets/Loaded'
import { useDocuments } from './use-documents'

const MAX_SHOWN = 2

/** The top of the history, for a counter's home. */
export function LastPayments() {
  const { t } = useTranslation()
  const { viewer, openPastProof } = useDocuments()
  return (
    <Card>
      <h2>{t('desk.home.payments')}</h2>
      <Loaded read={useRead('payments.history', {}, { gcTime: 0 })}>
        {(payments) =>
          payments.length === 0 ? (
            <Muted>{t('payments.history.empty')}</Muted>
          ) : (
            payments.slice(0, MAX_SHOWN).map(({ key, date, totalBani, isSumUnknown }, index) => (
              <QuietRow key={index} role="group" aria-labelledby={`last-payment-${index}`}>
                <span id={`last-payment-${index}`}>
                  {displayDate(date) || t('payments.history.undated')} ·{' '}
                  <strong>{isSumUnknown ? t('payments.history.unknownSum') : formatLei(totalBani)}</strong>
                </span>
                {!isSumUnknown && <Button onClick={() => openPastProof(key)}>{t('desk.home.proof')}</Button>}
              </QuietRow>
            ))
          )
        }
      </Loaded>
      <Muted>{t('payments.history.delay')}</Muted>
      {viewer}
    </Card>
  )
}
