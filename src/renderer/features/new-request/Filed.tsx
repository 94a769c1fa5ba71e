import { useTranslation } from 'react-i18next'
import { VEHICLE_CERTIFICATE_FORM_ID, type FormId } from '../../../shared/forms/catalogue'
import type { Filed as FiledRequest } from '../../../shared/contract/requests'
import type { Paper } from '../../../shared/forms/model'
import { paths } from '../../platform/paths'
import { NextStep } from '../../widgets/errands/NextStep'
import { FiledConfirmation } from '../../widgets/requests/FiledConfirmation'
import { Finished } from '../../widgets/Finished'
import { Row, Stack } from '../../ui/layout'
import { LinkButton } from '../../ui/LinkButton'
import { Page } from '../../ui/Page'
import { MissingPapers } from './MissingPapers'
import styles from './new-request.module.css'

export interface Outcome {
  filed: FiledRequest
  /** Required papers that it went without. */
  missing: Paper[]
  /** Each paper that went with it, and its files' names. */
  attached: string[]
  /** The vehicle or the property that it names, if any. */
  about: string
}

export function Filed({
  formId,
  subject,
  filed,
  missing,
  attached,
  about,
}: Outcome & { formId: FormId; subject: string }) {
  const { t } = useTranslation()
  return (
    <Page title={t('forms.filed.title')} narrow>
      <FiledConfirmation
        filed={filed}
        subject={subject}
        about={about ? [about] : []}
        papers={{ attached, stillToSend: missing.map(({ label }) => label) }}
      >
        <MissingPapers papers={missing} when="after" />
        <Finished>
          <NextStep after={formId} />
        </Finished>
      </FiledConfirmation>
      <Stack>
        <h2>{t('forms.filed.next')}</h2>
        <ol className={styles.list}>
          <li>{t('forms.filed.checked')}</li>
          <li>{t('forms.filed.missing')}</li>
          <li>{t(formId === VEHICLE_CERTIFICATE_FORM_ID ? 'certificate.nextSteps' : 'forms.filed.answer')}</li>
        </ol>
      </Stack>
      <Row>
        <LinkButton to={paths.requests}>{t('forms.filed.toRequests')}</LinkButton>
        <LinkButton to={paths.catalogue}>{t('forms.filed.another')}</LinkButton>
      </Row>
    </Page>
  )
}
