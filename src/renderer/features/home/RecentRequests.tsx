import { useTranslation } from 'react-i18next'
import { useRead } from '../../platform/reads'
import { Muted } from '../../ui/layout'
import { Loaded } from '../../widgets/Loaded'
import { RequestRows } from '../../widgets/requests/RequestRows'

export function RecentRequests() {
  const { t } = useTranslation()
  return (
    <Loaded read={useRead('requests.recent', {}, { gcTime: 0 })}>
      {(requests) => (requests.length > 0 ? <RequestRows requests={requests} /> : <Muted>{t('requests.none')}</Muted>)}
    </Loaded>
  )
}
