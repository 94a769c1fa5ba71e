import { Button } from '@fluentui/react-components'
import { useTranslation } from 'react-i18next'
import type { Outcome, Payment } from '../../../shared/payments/payment'
import { usePlatform } from '../../platform/provider'
import { toast } from '../../platform/toast-list'
import { Card, Row } from '../../ui/layout'
import { Page } from '../../ui/Page'
import { SlipButtons } from '../../widgets/documents/SlipButtons'
import { SpokenSlip } from '../../widgets/documents/SpokenSlip'
import { NextStep } from '../../widgets/errands/NextStep'
import { Finished } from '../../widgets/Finished'
import { Lines } from './Lines'
import { OutcomeNotice } from './OutcomeNotice'
import { UnlockForm } from './UnlockForm'
import { useDocuments } from './use-documents'

interface Props {
  payment: Payment
  outcome: Outcome
  onLeave?: (isRetry: boolean) => void
}

export function ResultStep({ payment, outcome, onLeave }: Props) {
  const { t } = useTranslation()
  const { act } = usePlatform()
  const { makeProof, makeProofQuietly } = useDocuments()
  const { kind } = outcome
  const { isAccountLocked } = payment
  const isCharged = kind === 'paid' || kind === 'accepted'
  const lines = payment.lines.map(({ name, detail, amountBani }) => ({ name, detail, amountBani }))

  async function recheck() {
    const checked = await act('payments.recheck', {})
    const stage = checked.ok ? checked.value.stage : undefined
    if (stage?.kind === 'ended' && stage.outcome.kind === kind) toast(t('payments.result.notYet'), 'info')
  }

  return (
    <Page title={t(`payments.result.${kind}.title`)} step={kind} narrow>
      <OutcomeNotice outcome={outcome} way={payment.way} />
      <Row>
        {isCharged && !isAccountLocked && (
          <SlipButtons
            make={makeProof}
            printLabel={t(kind === 'paid' ? 'payments.result.printProof' : 'payments.result.printNote')}
            showLabel={t(kind === 'paid' ? 'payments.result.proof' : 'payments.result.note')}
            primary
          />
        )}
        {(kind === 'unknown' || kind === 'accepted') && (
          <Button appearance={kind === 'unknown' ? 'primary' : 'secondary'} onClick={() => void recheck()}>
            {t('payments.result.recheck')}
          </Button>
        )}
        {onLeave && (kind === 'declined' || kind === 'cancelled') && (
          <Button appearance="primary" onClick={() => onLeave(true)}>
            {t('common.retry')}
          </Button>
        )}
        {onLeave && <Button onClick={() => onLeave(false)}>{t('payments.result.back')}</Button>}
      </Row>
      {kind !== 'declined' && kind !== 'cancelled' && (
        <Finished>{isCharged && !isAccountLocked && <NextStep after="payment" />}</Finished>
      )}
      {isAccountLocked ? (
        <UnlockForm />
      ) : (
        <Card>
          <Lines lines={lines} totalBani={payment.totalBani} />
        </Card>
      )}
      {isCharged && !isAccountLocked && <SpokenSlip key={kind} make={makeProofQuietly} />}
    </Page>
  )
}
