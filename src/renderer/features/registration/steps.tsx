import type { FieldValues, UseFormReturn } from 'react-hook-form'
import { useTranslation } from 'react-i18next'
import type { EnrolledDetails } from '../../../shared/contract/registration'
import { parseCompanyName } from '../../../shared/values/company-name'
import { paths } from '../../platform/paths'
import { AttachmentField } from '../../widgets/attachments/AttachmentField'
import { ChosenPasswordFields } from '../../widgets/fields/ChosenPasswordFields'
import { Form } from '../../ui/fields/Form'
import { TextField } from '../../ui/fields/TextField'
import { EmailField, MobileField, NameField, TradeRegisterField } from '../../widgets/fields/typed-fields'
import { Columns, Facts, Muted, Row } from '../../ui/layout'
import { Finished } from '../../widgets/Finished'
import { TermsFields } from '../../widgets/fields/consent-fields'
import { LinkButton } from '../../ui/LinkButton'
import { Notice } from '../../ui/Notice'
import { StepButtons } from '../../ui/StepButtons'
import type { PaperAnswers, PasswordAnswers } from './answers'

interface StepProps<Values extends FieldValues> {
  form: UseFormReturn<Values>
  onNext: () => unknown
  onBack: () => void
}

interface DetailsProps extends StepProps<EnrolledDetails> {
  isCompany: boolean
  /** The details came from the office's records, which also hold a company's trade register number. */
  isEnrolled?: boolean
}

export function DetailsStep({ form, isCompany, isEnrolled, onNext, onBack }: DetailsProps) {
  const { t } = useTranslation()
  return (
    <Form form={form} onSubmit={onNext}>
      {isEnrolled && <Muted>{t('registration.activate.checkDetails')}</Muted>}
      {isCompany && (
        <>
          <TextField
            name="companyName"
            label={t('registration.fields.companyName')}
            parse={parseCompanyName}
            autoCapitalize="words"
          />
          {isEnrolled && (
            <TradeRegisterField optional name="tradeRegister" label={t('registration.fields.tradeRegister')} />
          )}
          <h3>{t('registration.representative')}</h3>
        </>
      )}
      <Columns>
        <NameField name="surname" label={t('registration.fields.surname')} />
        <NameField name="firstName" label={t('registration.fields.firstName')} />
      </Columns>
      <EmailField name="email" label={t('signIn.email')} />
      <MobileField name="phone" label={t('registration.fields.phone')} hint={t('registration.phoneHint')} />
      <StepButtons onBack={onBack} />
    </Form>
  )
}

export function PapersStep({ form, isCompany, onNext, onBack }: StepProps<PaperAnswers> & { isCompany: boolean }) {
  const { t } = useTranslation()
  const fieldFor = (name: 'idCardCopy' | 'companyCertificate') => (
    <AttachmentField
      name={name}
      label={t(`registration.fields.${name}`)}
      paper={t(`registration.fields.${name}`, { lng: 'ro' })}
    />
  )
  return (
    <Form form={form} onSubmit={onNext}>
      {fieldFor('idCardCopy')}
      {isCompany && fieldFor('companyCertificate')}
      <StepButtons onBack={onBack} />
    </Form>
  )
}

interface PasswordProps extends StepProps<PasswordAnswers> {
  taxId: string
  details: EnrolledDetails
  submitLabel: string
}

/** The last step before the account is made, so it shows once more whose it will be and where the code will go. */
export function PasswordStep({ form, taxId, details, submitLabel, onNext, onBack }: PasswordProps) {
  const { t } = useTranslation()
  const facts = [
    { label: t('registration.holder'), value: `${details.surname} ${details.firstName}` },
    { label: t('registration.fields.companyName'), value: details.companyName },
    { label: t('signIn.taxId'), value: taxId },
    { label: t('signIn.email'), value: details.email },
    { label: t('registration.fields.phone'), value: details.phone },
  ]
  return (
    <Form form={form} onSubmit={onNext}>
      <Facts facts={facts} />
      <ChosenPasswordFields label={t('signIn.password')} />
      <TermsFields />
      <StepButtons label={submitLabel} onBack={onBack} />
    </Form>
  )
}

export function DoneStep({ children }: { children: string }) {
  const { t } = useTranslation()
  return (
    <>
      <Notice tone="success">{children}</Notice>
      <Finished />
      <Row>
        <LinkButton to={paths.signIn}>{t('signIn.submit')}</LinkButton>
      </Row>
    </>
  )
}
