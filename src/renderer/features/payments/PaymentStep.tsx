import { Spinner } from '@fluentui/react-components'
import { useTranslation } from 'react-i18next'
import type { Payment } from '../../../shared/payments/payment'
import { Page } from '../../ui/Page'
import { GatewayStep } from './GatewayStep'
import { HiddenGatewayStep } from './HiddenGatewayStep'
import { PhoneStep } from './PhoneStep'
import { ResultStep } from './ResultStep'
import { WithCitizenStep } from './WithCitizenStep'

interface Props {
  payment: Payment
  /** Not given while the account is locked, when only the password leads on. */
  onLeave?: (isRetry: boolean) => void
}

export default function PaymentStep({ payment, onLeave }: Props) {
  const { t } = useTranslation()
  const { stage, totalBani } = payment
  switch (stage.kind) {
    case 'gateway':
      if (payment.isAccountLocked) return <HiddenGatewayStep {...stage} totalBani={totalBani} />
      return <GatewayStep {...stage} totalBani={totalBani} />
    case 'phone':
      return <PhoneStep {...stage} totalBani={totalBani} />
    case 'with-citizen':
      return <WithCitizenStep payment={payment} secondsLeft={stage.secondsLeft} />
    case 'checking':
      return (
        <Page title={t('payments.checking')} narrow>
          <Spinner size="huge" label={t('common.pleaseWait')} />
        </Page>
      )
    case 'ended':
      return <ResultStep payment={payment} outcome={stage.outcome} onLeave={onLeave} />
  }
}
