import { useTranslation } from 'react-i18next'
import { useCitizen } from '../../platform/session'
import { AddressChooser } from '../../widgets/address/AddressChooser'
import { Card, Facts, Muted, type Fact } from '../../ui/layout'
import { TaxId } from '../../widgets/TaxId'

/** What the office already knows is shown, and never asked. */
export function ApplicantFacts({ more = [] }: { more?: Fact[] }) {
  const { t } = useTranslation()
  const { kind, surname, firstName, companyName, taxId, email, phone } = useCitizen()
  const isCompany = kind === 'company'
  const facts = [
    { label: t('forms.own.companyName'), value: isCompany && companyName },
    { label: t(isCompany ? 'forms.own.representative' : 'forms.applicant.name'), value: `${surname} ${firstName}` },
    { label: t(isCompany ? 'forms.own.cui' : 'forms.own.cnp'), value: <TaxId value={taxId} /> },
    { label: t('forms.own.email'), value: email },
    { label: t('forms.own.phone'), value: phone },
  ]
  return <Facts facts={[...facts, ...more]} />
}

export function ApplicantStep() {
  const { t } = useTranslation()
  const { kind } = useCitizen()
  return (
    <>
      <Card>
        <ApplicantFacts />
        <Muted>{t('forms.applicant.fromAccount')}</Muted>
      </Card>
      <AddressChooser name="homeAddressId" kind="home" label={t('forms.applicant.home')} />
      {kind === 'company' && (
        <AddressChooser name="officeAddressId" kind="office" label={t('forms.own.registeredOffice')} optional />
      )}
    </>
  )
}
