import { useTranslation } from 'react-i18next'
import type { AskedConsent, AskedSecret } from '../../../shared/contract/citizen-side'
import { CheckboxField } from '../../ui/fields/CheckboxField'
import { PasswordField } from '../../ui/fields/PasswordField'
import { Notice } from '../../ui/Notice'
import { DeclarationFields, TermsFields } from '../../widgets/fields/consent-fields'
import { ChosenPasswordFields } from '../../widgets/fields/ChosenPasswordFields'
import { PinField, SmsCodeField } from '../../widgets/fields/typed-fields'

export const FIRST_FIELD_OF = {
  currentPassword: 'currentPassword',
  newPassword: 'password',
  smsCode: 'code',
  emailCode: 'code',
  pin: 'pin',
} as const

/** `isBesideAnother`: both the current password and a new one are asked for. */
export function SecretFields({ secret, isBesideAnother }: { secret: AskedSecret; isBesideAnother: boolean }) {
  const { t } = useTranslation()
  switch (secret) {
    case 'currentPassword':
      return (
        <PasswordField
          name="currentPassword"
          label={t(isBesideAnother ? 'settings.password.current' : 'signIn.password')}
        />
      )
    case 'newPassword':
      return <ChosenPasswordFields label={t('recovery.newPassword')} />
    case 'smsCode':
      return <SmsCodeField name="code" label={t('codes.sms.label')} hint={t('counter.citizen.noCode')} />
    case 'emailCode':
      return <SmsCodeField name="code" label={t('codes.email.label')} hint={t('counter.citizen.noCode')} />
    case 'pin':
      return <PinField name="pin" label={t('registration.fields.pin')} hint={t('registration.activate.pinHint')} />
  }
}

export function ConsentFields({ consent }: { consent: AskedConsent }) {
  const { t } = useTranslation()
  switch (consent) {
    case 'declarations':
      return <DeclarationFields />
    case 'terms':
      return <TermsFields />
    case 'repeat':
    case 'unchecked':
      return (
        <>
          <Notice tone="warning" title={t(`payments.${consent}.title`)}>
            {t(`payments.${consent}.text`)}
          </Notice>
          <CheckboxField
            name="acceptRepeat"
            label={t(`payments.${consent}.accept`)}
            mustTick={t(consent === 'repeat' ? 'counter.citizen.repeatMustTick' : 'payments.unchecked.mustTick')}
          />
        </>
      )
  }
}
