import { useTranslation } from 'react-i18next'
import { useIsOutage } from '../../platform/service-state'
import { Notice } from '../../ui/Notice'

/** Says what cannot be done while the backend does not answer. */
export function OutageNotice() {
  const { t } = useTranslation()
  if (!useIsOutage()) return null
  return (
    <Notice tone="warning" title={t('office.outage.title')}>
      {t('office.outage.text')}
    </Notice>
  )
}
