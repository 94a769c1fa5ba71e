import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import type { ChosenPassword } from '../../../shared/contract/new-password'
import type { RecoveryIdentity, RecoveryOutcome } from '../../../shared/contract/recovery'
import type { Result } from '../../../shared/result'
import type { Delivery } from '../../widgets/codes/delivery'
import { useResend } from '../../widgets/codes/use-resend'
import { usePlatform } from '../../platform/provider'
import { showAlert } from '../../platform/alert-queue'
import { toast } from '../../platform/toast-list'
import { Card } from '../../ui/layout'
import { Page } from '../../ui/Page'
import { VisitorLinks } from '../../widgets/VisitorLinks'
import { DoneStep } from './DoneStep'
import { Stepper } from './Stepper'
import { CodeStep, IdentityStep, PasswordStep } from './steps'

const STEPS = ['identity', 'code', 'password', 'done'] as const
type Step = (typeof STEPS)[number]

export default function RecoveryScreen() {
  const { t } = useTranslation()
  const { act, endVisit } = usePlatform()
  const [step, setStep] = useState<Step>('identity')
  const [phone, setPhone] = useState('')
  const [delivery, setDelivery] = useState<Delivery>('sent')
  const back = () => setStep('identity')

  async function start(identity: RecoveryIdentity, hasCode = false) {
    const sent = await act('recovery.start', hasCode ? { ...identity, hasCode } : identity)
    if (!sent.ok) return
    setPhone(sent.value.phone)
    setDelivery(hasCode ? 'held' : 'sent')
    setStep('code')
  }

  const resend = useResend(async () => {
    const sent = await act('recovery.resendCode', {})
    if (!sent.ok) return false
    setPhone(sent.value.phone || phone)
    setDelivery('sent')
    toast(t('codes.sms.resent'))
    return true
  }, t('codes.sms.tooSoon'))

  function advance(result: Result<RecoveryOutcome>, next: Step, message: string) {
    if (!result.ok) return
    if (result.value === 'no-token') return void showAlert({ message: t('recovery.guards.token') })
    toast(message)
    setStep(next)
  }
  const verify = async (typed: { code: string }) =>
    advance(await act('recovery.verifyCode', typed), 'password', t('recovery.codeConfirmed'))
  const save = async (chosen: ChosenPassword) =>
    advance(await act('recovery.setPassword', chosen), 'done', t('recovery.congratulations'))

  const content = {
    identity: <IdentityStep onSubmit={start} onHaveCode={(identity) => start(identity, true)} />,
    code: <CodeStep phone={phone} delivery={delivery} onSubmit={verify} onResend={resend} onBack={back} />,
    password: <PasswordStep onSubmit={save} onRestart={endVisit} />,
    done: <DoneStep />,
  }

  return (
    <Page form title={t('recovery.title')} lead={t('recovery.lead')}>
      <Card>
        <Stepper
          current={step}
          steps={STEPS.map((id) => ({ id, title: t(`recovery.steps.${id}`), content: content[id] }))}
        />
      </Card>
      <VisitorLinks />
    </Page>
  )
}
