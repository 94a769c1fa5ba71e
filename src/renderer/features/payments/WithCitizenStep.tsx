import { Button } from '@fluentui/react-components'
import { useTranslation } from 'react-i18next'
import { formatLei } from '../../../shared/money'
import type { Payment } from '../../../shared/payments/payment'
import { usePlatform } from '../../platform/provider'
import { useWorkOnScreen } from '../../platform/unsent-work'
import { Muted, Row } from '../../ui/layout'
import { Notice } from '../../ui/Notice'
import { Page } from '../../ui/Page'
import { TimeLeft } from './TimeLeft'

/** What the clerk sees while the bank's page or the QR code is on the citizen's display. */
export function WithCitizenStep({ payment, secondsLeft }: { payment: Payment; secondsLeft: number }) {
  const { t } = useTranslation()
  const { call } = usePlatform()
  // A payment on the phone has locked the account, and no move stops it.
  useWorkOnScreen(payment.way !== 'phone', 'payment')
  return (
    <Page title={t('payments.withCitizen.title', { sum: formatLei(payment.totalBani) })} narrow>
      <Notice>{t(payment.way === 'phone' ? 'payments.withCitizen.phone' : 'payments.withCitizen.card')}</Notice>
      <Muted>
        <TimeLeft secondsLeft={secondsLeft} />
      </Muted>
      <Row>
        <Button onClick={() => void call('payments.stop', { cause: 'cancelled' })}>{t('payments.cancel')}</Button>
      </Row>
    </Page>
  )
}
