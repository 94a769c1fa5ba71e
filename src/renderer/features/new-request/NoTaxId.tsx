import { useTranslation } from 'react-i18next'
import { Notice } from '../../ui/Notice'
import { Page } from '../../ui/Page'

/** The backend files nothing for an account without a CNP or a CUI, and only its staff can add one. */
export function NoTaxId() {
  const { t } = useTranslation()
  return (
    <Page title={t('forms.catalogue.title')} narrow>
      <Notice tone="error">{t('forms.noTaxId')}</Notice>
    </Page>
  )
}
