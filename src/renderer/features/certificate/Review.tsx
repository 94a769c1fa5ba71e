import { Button } from '@fluentui/react-components'
import { EditRegular } from '@fluentui/react-icons'
import { useTranslation } from 'react-i18next'
import { accountName } from '../../../shared/account-name'
import type { Asset } from '../../../shared/contract/certificate'
import { useRead } from '../../platform/reads'
import { useCitizen } from '../../platform/session'
import { NoSlipNotice } from '../../widgets/documents/NoSlipNotice'
import { Row } from '../../ui/layout'
import type { Answers } from './draft'
import { ApplicationFacts } from './Summary'

interface Props {
  answers: Answers
  assets: Asset[]
  onChange: (step: 'assets' | 'details') => void
}

export function Review({ answers, assets, onChange }: Props) {
  const { t } = useTranslation()
  const addresses = useRead('addresses.list', {}, { staleTime: Infinity }).data ?? []
  const addressOf = (id: string) => addresses.find((address) => address.id === id)
  const chosen = assets.filter(({ number }) => answers.assetNumbers.includes(number))
  const applicant = { label: t('requests.one.applicant'), value: accountName(useCitizen()) }
  return (
    <>
      <ApplicationFacts
        first={[applicant]}
        application={answers}
        assets={chosen}
        home={addressOf(answers.homeAddressId)}
        office={addressOf(answers.officeAddressId)}
      />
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
