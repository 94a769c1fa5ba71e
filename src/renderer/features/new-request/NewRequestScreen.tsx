import { Spinner } from '@fluentui/react-components'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { Navigate, useLocation, useParams } from 'react-router-dom'
import { CERTIFICATE_FORM_ID, type FormId } from '../../../shared/forms/catalogue'
import { useCatalogue } from '../../platform/catalogue'
import { paths } from '../../platform/paths'
import { useRead } from '../../platform/reads'
import { useCitizen } from '../../platform/session'
import { Row } from '../../ui/layout'
import { LinkButton } from '../../ui/LinkButton'
import { AwaitsBooking } from '../../widgets/errands/AwaitsBooking'
import { useUnbookedDebts } from '../../widgets/errands/standing'
import { Loaded } from '../../widgets/Loaded'
import { Notice } from '../../ui/Notice'
import { Page } from '../../ui/Page'
import { Filed, type Outcome } from './Filed'
import { NoTaxId } from './NoTaxId'
import { usePrefill } from './use-prefill'
import { Wizard } from './Wizard'

function BackToCatalogue() {
  const { t } = useTranslation()
  return (
    <Row>
      <LinkButton to={paths.catalogue}>{t('forms.chooseAnother')}</LinkButton>
    </Row>
  )
}

function NewRequest({ formId }: { formId: FormId }) {
  const { t } = useTranslation()
  const [outcome, setOutcome] = useState<Outcome>()
  // Never from the cache: the form that was opened last time may have been filed since, and cannot be filed again.
  const read = useRead('forms.open', { formId }, { gcTime: 0, enabled: !outcome })
  const addresses = useRead('addresses.list', {})
  const isFilledIn = usePrefill(formId, read.data)
  const subject = useCatalogue().titleOf(formId)
  const unbooked = useUnbookedDebts(formId)

  if (outcome) return <Filed {...outcome} formId={formId} subject={subject} />
  if (unbooked) return <AwaitsBooking title={subject} debts={unbooked} />
  // Whether there is an address to choose decides the first step. If they cannot be read, that step says so.
  if (read.data && isFilledIn && addresses.isFetchedAfterMount) {
    const props = { opened: read.data, addresses: addresses.data ?? [], subject, onFiled: setOutcome }
    return <Wizard key={read.data.openingId} {...props} />
  }
  return (
    <Page title={subject} narrow>
      <Loaded read={read}>{() => <Spinner size="large" label={t('common.loading')} />}</Loaded>
      {read.isError && <BackToCatalogue />}
    </Page>
  )
}

export default function NewRequestScreen() {
  const { t } = useTranslation()
  const citizen = useCitizen()
  const formId = Number(useParams().formId)
  // Choosing the same form again, from its confirmation, opens a new one.
  const { key } = useLocation()
  const { offers } = useCatalogue()

  if (!citizen.taxId) return <NoTaxId />
  if (formId === CERTIFICATE_FORM_ID) return <Navigate to={paths.certificate} replace />
  if (offers(formId)) return <NewRequest key={`${formId} ${key}`} formId={formId} />
  return (
    <Page title={t('forms.catalogue.title')} narrow>
      <Notice tone="error">{t('forms.notOffered')}</Notice>
      <BackToCatalogue />
    </Page>
  )
}
