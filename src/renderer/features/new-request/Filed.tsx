import { useTranslation } from 'react-i18next'
import type { FormId } from '../../../shared/forms/catalogue'
import { paths } from '../../platform/paths'
import { NextStep } from '../../widgets/errands/NextStep'
import { FiledConfirmation } from '../../widgets/requests/FiledConfirmation'
import { Finished } from '../../widgets/Finished'
import { Row, Stack } from '../../ui/layout'
import { LinkButton } from '../../ui/LinkButton'
import { Page } from '../../ui/Page'
import styles from './new-request.module.css'

export function Filed({ formId, number, subject }: { formId: FormId; number: string; subject: string }) {
  const { t } = useTranslation()
  return (
    <Page title={t('forms.filed.title')} narrow>
      <FiledConfirmation number={number} subject={subject} />
      <Finished>
        <NextStep after={formId} />
      </Finished>
      <Stack>
        <h2>{t('forms.filed.next')}</h2>
        <ol className={styles.list}>
          <li>{t('forms.filed.checked')}</li>
          <li>{t('forms.filed.missing')}</li>
          <li>{t('forms.filed.answer')}</li>
        </ol>
      </Stack>
      <Row>
        <LinkButton to={paths.requests}>{t('forms.filed.toRequests')}</LinkButton>
        <LinkButton to={paths.catalogue}>{t('forms.filed.another')}</LinkButton>
      </Row>
    </Page>
  )
}
