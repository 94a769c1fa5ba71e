import { Button } from '@fluentui/react-components'
import { useId } from 'react'
import { useForm } from 'react-hook-form'
import { useTranslation } from 'react-i18next'
import type { ChosenPassword } from '../../../shared/contract/new-password'
import type { RecoveryIdentity } from '../../../shared/contract/recovery'
import { parseEmail, parseSignInId } from '../../../shared/values'
import { carriedOver, useCarryOver } from '../../platform/carried-over'
import { CodeFields, ResendButton } from '../../widgets/codes/CodeFields'
import type { Delivery } from '../../widgets/codes/delivery'
import { showAlert } from '../../platform/alert-queue'
import { ChosenPasswordFields } from '../../widgets/fields/ChosenPasswordFields'
import { Form } from '../../ui/fields/Form'
import { SignInIdField } from '../../widgets/fields/SignInIdField'
import { MissingLine, stillMissing, SubmitWhenValid } from '../../ui/fields/still-missing'
import { EmailField } from '../../widgets/fields/typed-fields'
import { Row } from '../../ui/layout'
import { StepButtons } from '../../ui/StepButtons'

interface StepProps<Values> {
  onSubmit: (values: Values) => Promise<void>
}

interface IdentityStepProps extends StepProps<RecoveryIdentity> {
  onHaveCode: (identity: RecoveryIdentity) => Promise<void>
}

export function IdentityStep({ onSubmit, onHaveCode }: IdentityStepProps) {
  const { t } = useTranslation()
  const lineId = useId()
  const form = useForm({ defaultValues: carriedOver(), mode: 'onTouched' })
  const typed = form.watch()
  useCarryOver(form)
  const email = parseEmail(typed.email)
  const missing = stillMissing([
    [t('signIn.email'), email],
    [t('signIn.taxId'), parseSignInId(typed.taxId)],
  ])
  const explain = () => void showAlert({ message: t(email.ok ? 'recovery.guards.identity' : 'recovery.guards.email') })

  return (
    <Form short form={form} onSubmit={onSubmit} onInvalid={explain}>
      <EmailField name="email" label={t('signIn.email')} />
      <SignInIdField name="taxId" label={t('signIn.taxId')} />
      <Row>
        <MissingLine id={lineId} missing={missing} />
        <Button onClick={() => void form.handleSubmit(onHaveCode, explain)()}>{t('codes.haveOne')}</Button>
        <SubmitWhenValid missing={missing} lineId={lineId}>
          {t('recovery.next')}
        </SubmitWhenValid>
      </Row>
    </Form>
  )
}

interface CodeStepProps extends StepProps<{ code: string }> {
  phone: string
  delivery: Delivery
  onResend: () => Promise<boolean>
  onBack: () => void
}

export function CodeStep({ phone, delivery, onSubmit, onResend, onBack }: CodeStepProps) {
  const { t } = useTranslation()
  const form = useForm({ defaultValues: { code: '' }, mode: 'all' })
  const explain = () => void showAlert({ message: t('recovery.guards.code') })
  return (
    <Form short form={form} onSubmit={onSubmit} onInvalid={explain}>
      <CodeFields channel="sms" phone={phone} delivery={delivery} />
      <StepButtons label={t('recovery.next')} onBack={onBack}>
        <ResendButton channel="sms" onResend={onResend} />
      </StepButtons>
    </Form>
  )
}

/** `onRestart` is the way out when the backend no longer takes the code. */
export function PasswordStep({ onSubmit, onRestart }: StepProps<ChosenPassword> & { onRestart: () => void }) {
  const { t } = useTranslation()
  const form = useForm({ defaultValues: { password: '', confirmation: '' }, mode: 'all' })
  return (
    <Form short form={form} onSubmit={onSubmit}>
      <ChosenPasswordFields label={t('recovery.newPassword')} />
      <StepButtons label={t('recovery.save')}>
        <Button onClick={onRestart}>{t('common.startOver')}</Button>
      </StepButtons>
    </Form>
  )
}
