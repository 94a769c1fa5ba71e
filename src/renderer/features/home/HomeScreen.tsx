import { useTranslation } from 'react-i18next'
import { shortened } from '../../../shared/account-name'
import { useCitizen } from '../../platform/session'
import { Card, Stack } from '../../ui/layout'
import { Page } from '../../ui/Page'
import { ErrandTiles } from '../../widgets/errands/ErrandTiles'
import { TodaysNotices, useTodayInWords } from '../../widgets/office/Today'
import { SearchTile } from '../../widgets/search/SearchTile'
import { Announcements } from './Announcements'
import { DueToday } from './DueToday'
import styles from './home.module.css'
import { Jobs } from './Jobs'
import { RecentRequests } from './RecentRequests'

const GREETED_LETTERS = 40

/** Each part makes its own read, so one that fails leaves the others standing. */
export default function HomeScreen() {
  const { t } = useTranslation()
  const { firstName, kind, companyName } = useCitizen()
  return (
    <Page
      caption={useTodayInWords()}
      title={firstName ? t('home.greeting', { name: shortened(firstName, GREETED_LETTERS) }) : t('home.plainGreeting')}
      lead={
        kind === 'company' && companyName ? t('home.actingFor', { companyName: shortened(companyName) }) : undefined
      }
    >
      <TodaysNotices />
      <DueToday />
      <Jobs />
      <Stack>
        <h2>{t('guide.errands')}</h2>
        <ErrandTiles kind="small">
          <SearchTile />
        </ErrandTiles>
      </Stack>
      <div className={styles.news}>
        <Card>
          <h2>{t('home.recent')}</h2>
          <RecentRequests />
        </Card>
        <Card>
          <h2>{t('home.announcements')}</h2>
          <Announcements />
        </Card>
      </div>
    </Page>
  )
}
