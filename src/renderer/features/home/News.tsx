import { useTranslation } from 'react-i18next'
import { Announcements } from './Announcements'
import { RecentRequests } from './RecentRequests'

/** What the right-hand drawer holds. */
export function News() {
  const { t } = useTranslation()
  return (
    <>
      <h2>{t('home.recent')}</h2>
      <RecentRequests />
      <h2>{t('home.announcements')}</h2>
      <Announcements />
    </>
  )
}
