import { useTranslation } from 'react-i18next'
import { useRead } from '../../app/reads'
import { Muted } from '../../ui/layout'
import { Loaded } from '../../ui/Loaded'
import { RequestRows } from '../../ui/requests/RequestRows'

export function RecentRequests() {
  const { t } = useTranslation()
  return (
    <Loaded read={useRead('requests.recent', {}, { gcTime: 0 })}>
      {(requests) => (requests.length > 0 ? <RequestRows requests={requests} /> : <Muted>{t('requests.none')}</Muted>)}
    </Loaded>
  )
}
