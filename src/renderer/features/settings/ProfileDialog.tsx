import { useForm, useWatch } from 'react-hook-form'
import { useTranslation } from 'react-i18next'
import { changesContact, changesPhone } from '../../../shared/contact-change'
import type { Profile } from '../../../shared/contract/account'
import type { Failure } from '../../../shared/result'
import { parseMobile } from '../../../shared/values'
import { parseCompanyName } from '../../../shared/values/company-name'
import { useCitizen } from '../../platform/session'
import { usePlatform } from '../../platform/provider'
import { alertFailure } from '../../platform/act'
import { toast } from '../../platform/toast-list'
import { PasswordField } from '../../ui/fields/PasswordField'
import { TextField } from '../../ui/fields/TextField'
import * as typed from '../../widgets/fields/typed-fields'
import { FormDialog } from '../../ui/FormDialog'
import { Columns } from '../../ui/layout'

type Values = Profile & { currentPassword: string }

export function ProfileDialog({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation()
  const { act, setCitizen } = usePlatform()
  const citizen = useCitizen()
  const isCompany = citizen.kind === 'company'
  const form = useForm<Values>({
    // A person's form has no company fields, so an invalid value stored in one could never be corrected.
    defaultValues: { ...citizen, ...(!isCompany && { companyName: '', tradeRegister: '' }), currentPassword: '' },
  })
  const [email, phone] = useWatch({ control: form.control, name: ['email', 'phone'] })
  const field = (name: keyof Profile) => ({ name, label: t(`settings.profile.${name}`) })

  /** Recovery codes come by SMS. A landline that is already on the account may stay. */
  const takesSms = (number: string) =>
    changesPhone(citizen.phone, number) && !parseMobile(number).ok ? t('values.phoneNotMobile') : undefined

  function report(failure: Failure) {
    if (failure.kind !== 'wrong-password') return alertFailure(failure)
    form.setError('currentPassword', { message: t('failures.wrong-password') }, { shouldFocus: true })
  }

  async function save(values: Values) {
    const saved = await act('account.updateProfile', values, report)
    if (!saved.ok) return
    setCitizen(saved.value)
    toast(t('settings.profile.saved'))
    onClose()
  }

  return (
    <FormDialog
      title={t('settings.profile.edit')}
      submitLabel={t('settings.profile.save')}
      form={form}
      onSubmit={save}
      onClose={onClose}
    >
      <Columns>
        {isCompany && <TextField {...field('companyName')} parse={parseCompanyName} autoCapitalize="words" />}
        {isCompany && <typed.TradeRegisterField {...field('tradeRegister')} />}
        <typed.NameField {...field('surname')} />
        <typed.NameField {...field('firstName')} />
        <typed.IdCardSeriesField {...field('idCardSeries')} optional />
        <typed.IdCardNumberField {...field('idCardNumber')} optional />
        <typed.EmailField {...field('email')} />
        <typed.PhoneField {...field('phone')} check={takesSms} />
      </Columns>
      {changesContact(citizen, { email, phone }) && (
        <PasswordField
          name="currentPassword"
          label={t('settings.password.current')}
          hint={t('settings.profile.whyPassword')}
        />
      )}
    </FormDialog>
  )
}
