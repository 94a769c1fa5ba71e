import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { useLocation } from 'react-router-dom'
import { CERTIFICATE_FORM_ID } from '../../../shared/forms/catalogue'
import type { Filed } from '../../../shared/contract/requests'
import { useCatalogue } from '../../platform/catalogue'
import { useDraft } from '../../platform/drafts'
import { paths } from '../../platform/paths'
import { useRead } from '../../platform/reads'
import { useCitizen } from '../../platform/session'
import { AwaitsBooking } from '../../widgets/errands/AwaitsBooking'
import { useUnbookedDebts } from '../../widgets/errands/standing'
import { NextStep } from '../../widgets/errands/NextStep'
import { FiledConfirmation } from '../../widgets/requests/FiledConfirmation'
import { FoundRequest } from '../../widgets/requests/FoundRequest'
import type { Found } from '../../widgets/requests/LostAnswerNotice'
import { Finished } from '../../widgets/Finished'
import { Row } from '../../ui/layout'
import { LinkButton } from '../../ui/LinkButton'
import { Loaded } from '../../widgets/Loaded'
import { Notice } from '../../ui/Notice'
import { Page } from '../../ui/Page'
import { Application } from './Application'
import { assetLine } from './asset-title'
import { Debts } from './Debts'
import { STEPS } from './draft'

function Steps() {
  const { t } = useTranslation()
  const hasTaxId = useCitizen().taxId !== ''
  const read = useRead('certificate.assets', {}, { enabled: hasTaxId })
  const step = useDraft('certificateStep') ?? 'assets'
  const [filedAs, setFiledAs] = useState<{ filed: Filed; about: string[] }>()
  const [found, setFound] = useState<Found>()
  const { offers, titleOf } = useCatalogue()
  const title = titleOf(CERTIFICATE_FORM_ID)
  const unbooked = useUnbookedDebts(CERTIFICATE_FORM_ID)

  if (found) return <FoundRequest {...found} onBack={() => setFound(undefined)} />
  if (filedAs) {
    return (
      <Page title={t('certificate.filed')} step="filed" narrow>
        <FiledConfirmation {...filedAs} subject={title}>
          <Finished>
            <NextStep after={CERTIFICATE_FORM_ID} />
          </Finished>
        </FiledConfirmation>
        <h2>{t('certificate.whatNext')}</h2>
        <p>{t('certificate.nextSteps')}</p>
        <Row>
          <LinkButton to={paths.requests}>{t('certificate.follow')}</LinkButton>
        </Row>
      </Page>
    )
  }
  if (!offers(CERTIFICATE_FORM_ID) || !hasTaxId || read.data?.length === 0) {
    const reason = hasTaxId ? 'certificate.noAssets' : 'certificate.noTaxId'
    return (
      <Page title={title} narrow>
        <Notice tone="warning">{t(offers(CERTIFICATE_FORM_ID) ? reason : 'forms.notOffered')}</Notice>
        <Row>
          <LinkButton to={paths.office}>{t('guide.errand.goTo.counter')}</LinkButton>
        </Row>
      </Page>
    )
  }
  if (unbooked) return <AwaitsBooking title={title} debts={unbooked} />
  return (
    <Page
      title={title}
      caption={t('certificate.step', { step: STEPS.indexOf(step) + 1, steps: STEPS.length })}
      lead={step === 'assets' ? t('certificate.lead') : undefined}
      step={step}
      form
    >
      {step === 'assets' && <Debts />}
      <Loaded read={read}>
        {(assets) => (
          <Application
            assets={assets}
            step={step}
            onFiled={(filed, about) => setFiledAs({ filed, about: about.map(assetLine) })}
            onFound={setFound}
          />
        )}
      </Loaded>
    </Page>
  )
}

/** Choosing the certificate again, from its confirmation, opens a new application. */
export default function CertificateScreen() {
  return <Steps key={useLocation().key} />
}
