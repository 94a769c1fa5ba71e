// What a counter's second display shows of a payment, before and after the steps that it shares with the kiosk.
import { useTranslation } from 'react-i18next'
import type { PaymentDetails } from '../../../shared/contract/citizen-side'
import type { Outcome, Payment } from '../../../shared/payments/payment'
import { referenceOf } from '../../../shared/payments/reference'
import { useIsGuided } from '../../kiosk/guidance/switch'
import { Card, Facts } from '../../ui/layout'
import { Notice } from '../../ui/Notice'
import { Page } from '../../ui/Page'
import { Finished } from '../../widgets/Finished'
import { Lines } from './Lines'
import { OutcomeNotice } from './OutcomeNotice'
import { cardName } from './SavedCards'

export function PaymentSummary({ review, way }: PaymentDetails) {
  const { t } = useTranslation()
  const isGuided = useIsGuided()
  const how =
    way.kind === 'savedCard'
      ? [t('payments.review.savedCard', { card: cardName(way.card) })]
      : [t(`payments.review.${way.kind}`), ...(way.saveCard ? [t('payments.review.saveCard')] : [])]
  return (
    <Card>
      <Lines {...review} />
      <Facts facts={[{ label: t('payments.proof.method'), value: how.join('\n') }]} />
      {isGuided && way.kind === 'card' && <Notice tone="warning">{t('access.guidance.bank.before')}</Notice>}
    </Card>
  )
}

interface ResultProps {
  payment: Payment
  outcome: Outcome
  hasClerkLeft?: boolean
}

export function PayersResult({ payment, outcome, hasClerkLeft }: ResultProps) {
  const { t } = useTranslation()
  const { kind } = outcome
  const lines = payment.lines.map(({ name, detail, amountBani }) => ({ name, detail, amountBani }))
  const isCharged = kind === 'paid' || kind === 'accepted'
  return (
    <Page title={t(`payments.result.${kind}.title`)} step={kind} narrow>
      <OutcomeNotice outcome={outcome} way={payment.way} />
      {isCharged && <Facts facts={[{ label: t('payments.proof.reference'), value: referenceOf(payment.id) }]} />}
      {!hasClerkLeft && <Finished />}
      <Card>
        <Lines lines={lines} totalBani={payment.totalBani} />
      </Card>
    </Page>
  )
}
