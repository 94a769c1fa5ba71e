import { Button } from '@fluentui/react-components'
import { EditRegular } from '@fluentui/react-icons'
import { useTranslation } from 'react-i18next'
import { accountName } from '../../../shared/account-name'
import type { Asset } from '../../../shared/contract/certificate'
import { useRead } from '../../platform/reads'
import { useCitizen } from '../../platform/session'
import { addressLine } from '../../widgets/address/address-line'
import { NoSlipNotice } from '../../widgets/documents/NoSlipNotice'
import { Facts, Row } from '../../ui/layout'
import { assetTitle } from './asset-title'
import type { Answers } from './draft'

interface Props {
  answers: Answers
  assets: Asset[]
  onChange: (step: 'assets' | 'details') => void
}

export function Review({ answers, assets, onChange }: Props) {
  const { t } = useTranslation()
  const addresses = useRead('addresses.list', {}, { staleTime: Infinity }).data ?? []
  const lineOf = (id: string) => addresses.filter((address) => address.id === id).map(addressLine)[0]
  const chosen = assets.filter(({ number }) => answers.assetNumbers.includes(number))
  const facts = [
    { label: t('requests.one.applicant'), value: accountName(useCitizen()) },
    { label: t('certificate.assets.label'), value: chosen.map(assetTitle).join('\n') },
    { label: t('certificate.operation'), value: t(`certificate.operations.${answers.operation}`) },
    { label: t('certificate.purpose'), value: answers.purpose && t(`certificate.purposes.${answers.purpose}`) },
    { label: t('certificate.specifications'), value: answers.specifications },
    { label: t('address.home.title'), value: lineOf(answers.homeAddressId) },
    { label: t('address.office.title'), value: lineOf(answers.officeAddressId) },
    { label: t('certificate.assetList'), value: answers.withoutAssetList && t('certificate.assetListLeftOut') },
    { label: t('certificate.remarks'), value: answers.remarks },
  ]
  return (
    <>
      <Facts facts={facts} />
      <Row>
        {(['assets', 'details'] as const).map((step) => (
          <Button key={step} icon={<EditRegular />} onClick={() => onChange(step)}>
            {t(`certificate.change.${step}`)}
          </Button>
        ))}
      </Row>
      <NoSlipNotice before="filing" />
    </>
  )
}
