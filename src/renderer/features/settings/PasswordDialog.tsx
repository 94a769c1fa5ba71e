import { useForm } from 'react-hook-form'
import { useTranslation } from 'react-i18next'
import type { Failure } from '../../../shared/result'
import { alertFailure } from '../../platform/act'
import { usePlatform } from '../../platform/provider'
import { showAlert } from '../../platform/alert-queue'
import { toast } from '../../platform/toast-list'
import { ChosenPasswordFields } from '../../widgets/fields/ChosenPasswordFields'
import { PasswordField } from '../../ui/fields/PasswordField'
import { FormDialog } from '../../ui/FormDialog'

const BLANK = { currentPassword: '', password: '', confirmation: '' }

export function PasswordDialog({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation()
  const { act } = usePlatform()
  const form = useForm({ defaultValues: BLANK })

  function report(failure: Failure) {
    if (failure.kind === 'wrong-password') {
      form.setError('currentPassword', { message: t('failures.wrong-password') }, { shouldFocus: true })
    } else if (failure.kind === 'unconfirmed') void showAlert({ message: t('settings.password.unconfirmed') })
    else alertFailure(failure)
  }

  async function change({ currentPassword, password }: typeof BLANK) {
    const changed = await act('account.changePassword', { currentPassword, newPassword: password }, report)
    if (!changed.ok) return
    toast(t('settings.password.changed'))
    onClose()
  }

  return (
    <FormDialog
      title={t('settings.password.change')}
      submitLabel={t('settings.password.save')}
      form={form}
      onSubmit={change}
      onClose={onClose}
    >
      <PasswordField name="currentPassword" label={t('settings.password.current')} />
      <ChosenPasswordFields label={t('settings.password.new')} />
    </FormDialog>
  )
}
