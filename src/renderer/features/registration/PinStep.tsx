import { Button } from '@fluentui/react-components'
import { ArrowClockwiseRegular } from '@fluentui/react-icons'
import type { UseFormReturn } from 'react-hook-form'
import { useTranslation } from 'react-i18next'
import { useResend } from '../../widgets/codes/use-resend'
import { usePlatform } from '../../platform/provider'
import { toast } from '../../platform/toast-list'
import { Form } from '../../ui/fields/Form'
import { SignInIdField } from '../../widgets/fields/SignInIdField'
import { PinField } from '../../widgets/fields/typed-fields'
import { StepButtons } from '../../ui/StepButtons'

export interface PinAnswers {
  taxId: string
  pin: string
}

export function PinStep({ form, onNext }: { form: UseFormReturn<PinAnswers>; onNext: (typed: PinAnswers) => unknown }) {
  const { t } = useTranslation()
  const { act } = usePlatform()

  const requestPin = useResend(async () => {
    if (!(await form.trigger('taxId', { shouldFocus: true }))) return false
    const sent = await act('registration.requestPin', { taxId: form.getValues('taxId') })
    if (!sent.ok) return false
    const { phone } = sent.value
    form.resetField('pin')
    toast(phone ? t('registration.activate.pinSentTo', { phone }) : t('registration.activate.pinSent'))
    return true
  }, t('codes.sms.tooSoon'))

  return (
    <Form short form={form} onSubmit={onNext}>
      <p>{t('registration.activate.lead')}</p>
      <SignInIdField name="taxId" label={t('signIn.taxId')} />
      <PinField name="pin" label={t('registration.fields.pin')} hint={t('registration.activate.pinHint')} />
      <StepButtons>
        <Button icon={<ArrowClockwiseRegular />} onClick={() => void requestPin()}>
          {t('registration.activate.requestPin')}
        </Button>
      </StepButtons>
    </Form>
  )
}
