import { useFormContext } from 'react-hook-form'
import { useTranslation } from 'react-i18next'
import { useCitizen } from '../../platform/session'
import { AddressChooser } from '../../widgets/address/AddressChooser'
import { CheckboxField } from '../../ui/fields/CheckboxField'
import { RadioField } from '../../ui/fields/choice-fields'
import { TextAreaField, TextField } from '../../ui/fields/TextField'
import { Columns } from '../../ui/layout'
import type { Answers } from './draft'

export const PURPOSES = ['sale', 'inheritance', 'other'] as const
const OPERATIONS = ['issue', 'reissue', 'check'] as const

export function Details() {
  const { t } = useTranslation()
  const isCompany = useCitizen().kind === 'company'
  const { getValues } = useFormContext<Answers>()
  const doubtBlank = (typed: string) =>
    getValues('purpose') === 'other' && !typed.trim() ? 'nothingSpecified' : undefined
  return (
    <>
      <Columns>
        <RadioField
          name="operation"
          label={t('certificate.operation')}
          options={OPERATIONS.map((value) => ({ value, label: t(`certificate.operations.${value}`) }))}
        />
        <RadioField
          name="purpose"
          label={t('certificate.purpose')}
          options={PURPOSES.map((value) => ({ value, label: t(`certificate.purposes.${value}`) }))}
        />
      </Columns>
      <TextField
        name="specifications"
        label={t('certificate.specifications')}
        hint={t('certificate.specificationsHint')}
        doubt={doubtBlank}
        optional
      />
      <AddressChooser name="homeAddressId" kind="home" label={t('address.home.title')} />
      {isCompany && <AddressChooser name="officeAddressId" kind="office" label={t('address.office.title')} optional />}
      <CheckboxField name="withoutAssetList" label={t('certificate.withoutAssetList')} />
      <TextAreaField name="remarks" label={t('certificate.remarks')} optional />
    </>
  )
}
