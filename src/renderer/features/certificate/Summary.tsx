import { useTranslation } from 'react-i18next'
import type { Asset } from '../../../shared/contract/certificate'
import type { CertificateDetails, FilingAddresses } from '../../../shared/contract/citizen-side'
import { CERTIFICATE_FORM_ID } from '../../../shared/forms/catalogue'
import { Card, Facts, type Fact } from '../../ui/layout'
import { addressLine } from '../../widgets/address/address-line'
import { assetTitle } from './asset-title'
import type { Answers } from './draft'
import { useCatalogue } from '../../platform/catalogue'

interface Props extends FilingAddresses {
  application: Answers
  /** Those that were chosen. */
  assets: Asset[]
  first?: Fact[]
}

export function ApplicationFacts({ application, assets, home, office, first = [] }: Props) {
  const { t } = useTranslation()
  const { operation, purpose, specifications, withoutAssetList, remarks } = application
  const facts = [
    { label: t('certificate.assets.label'), value: assets.map(assetTitle).join('\n') },
    { label: t('certificate.operation'), value: t(`certificate.operations.${operation}`) },
    { label: t('certificate.purpose'), value: purpose && t(`certificate.purposes.${purpose}`) },
    { label: t('certificate.specifications'), value: specifications },
    { label: t('address.home.title'), value: home && addressLine(home) },
    { label: t('address.office.title'), value: office && addressLine(office) },
    { label: t('certificate.assetList'), value: withoutAssetList && t('certificate.assetListLeftOut') },
    { label: t('certificate.remarks'), value: remarks },
  ]
  return <Facts facts={[...first, ...facts]} />
}

/** The application as the citizen reads it on a counter's second display. */
export function CertificateSummary(details: CertificateDetails) {
  const { titleOf } = useCatalogue()
  return (
    <Card>
      <h2>{titleOf(CERTIFICATE_FORM_ID)}</h2>
      <ApplicationFacts {...details} />
    </Card>
  )
}
