import { useEffect } from 'react'
import { useFormContext, useWatch } from 'react-hook-form'
import { useTranslation } from 'react-i18next'
import type { ChosenPassword } from '../../../shared/contract/new-password'
import { Secret } from '../../ui/fields/left-to-citizen'
import { PasswordField } from '../../ui/fields/PasswordField'

/** The fields `password` and `confirmation`, which must be the same. */
export function ChosenPasswordFields({ label }: { label: string }) {
  const { t } = useTranslation()
  const { control, getValues, trigger } = useFormContext<ChosenPassword>()
  const password = useWatch({ control, name: 'password' })
  // A mismatch can be made, or mended, in either field.
  useEffect(() => {
    if (getValues('confirmation') !== '') void trigger('confirmation')
  }, [password, getValues, trigger])

  return (
    <Secret name="password" repeatedIn="confirmation" label={label}>
      <PasswordField isNew name="password" label={label} hint={t('common.password.hint')} />
      <PasswordField
        isNew
        name="confirmation"
        label={t('common.password.confirm')}
        check={(text) => (text === getValues('password') ? undefined : t('common.password.mismatch'))}
      />
    </Secret>
  )
}
