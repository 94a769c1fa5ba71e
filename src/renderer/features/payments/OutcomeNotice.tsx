import { useTranslation } from 'react-i18next'
import type { Outcome, Payment } from '../../../shared/payments/payment'
import { Notice, type Tone } from '../../ui/Notice'

const TONES: Record<Outcome['kind'], Tone> = {
  paid: 'success',
  'one-booked': 'warning',
  accepted: 'info',
  declined: 'error',
  cancelled: 'info',
  unknown: 'warning',
}

/** How a payment ended, why, and what that means for the payer's money. */
export function OutcomeNotice({ outcome, way }: { outcome: Outcome; way: Payment['way'] }) {
  const { t } = useTranslation()
  const { kind } = outcome

  function reason() {
    if (outcome.kind === 'declined') return outcome.message
    if (outcome.kind !== 'unknown' && outcome.kind !== 'cancelled') return undefined
    if (outcome.cause !== 'cancelled') return t(`payments.result.causes.${outcome.cause}`)
    if (outcome.kind === 'cancelled') return undefined
    return t(way === 'phone' ? 'payments.result.causes.leftPhone' : 'payments.result.causes.leftGateway')
  }

  return (
    <>
      <Notice tone={TONES[kind]} title={reason()}>
        {t(`payments.result.${kind}.text`)}
      </Notice>
      {(kind === 'unknown' || kind === 'one-booked') && way === 'phone' && (
        <Notice tone="warning">{t('payments.result.phoneStillOpen')}</Notice>
      )}
    </>
  )
}
