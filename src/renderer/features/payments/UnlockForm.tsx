import { useForm } from 'react-hook-form'
import { useTranslation } from 'react-i18next'
import { useLocation, useNavigate } from 'react-router-dom'
import { alertFailure } from '../../platform/act'
import { describeFailure } from '../../platform/failure-text'
import { paths } from '../../platform/paths'
import { usePlatform } from '../../platform/provider'
import { Form } from '../../ui/fields/Form'
import { PasswordField } from '../../ui/fields/PasswordField'
import { Card, Muted } from '../../ui/layout'
import { StepButtons } from '../../ui/StepButtons'

/** The way back into an account that was locked during a payment. */
export function UnlockForm() {
  const { t } = useTranslation()
  const { act } = usePlatform()
  const navigate = useNavigate()
  const { pathname } = useLocation()
  const form = useForm({ defaultValues: { password: '' } })

  async function unlock({ password }: { password: string }) {
    // The payment is on the payments screen, so go there even if the route has changed meanwhile.
    if (pathname !== paths.payments) await navigate(paths.payments, { replace: true })
    await act('payments.unlock', { password }, (failure) => {
      form.setValue('password', '')
      if (failure.kind !== 'wrong-password') return alertFailure(failure)
      form.setError('password', { message: describeFailure(failure) }, { shouldFocus: true })
    })
  }

  return (
    <Card>
      <Form form={form} onSubmit={unlock} short>
        <h2>{t('payments.locked.title')}</h2>
        <Muted>{t('payments.locked.text')}</Muted>
        <PasswordField name="password" label={t('payments.review.password')} />
        <StepButtons label={t('payments.locked.enter')} />
      </Form>
    </Card>
  )
}
