import { TaskListLtrRegular } from '@fluentui/react-icons'
import { useTranslation } from 'react-i18next'
import { paths } from '../../platform/paths'
import { Columns, Stack } from '../../ui/layout'
import { Notice } from '../../ui/Notice'
import { Page } from '../../ui/Page'
import { Tile, Tiles } from '../../ui/Tile'
import { useOfficeHelp } from '../../widgets/errands/use-guide'
import { OutageNotice } from '../../widgets/office/OutageNotice'
import { useTileFace } from '../../widgets/office/resting-tiles'
import { TodaysNotices, useTodayInWords } from '../../widgets/office/Today'
import { hasWaysToPay, WaysToPay } from '../../widgets/office/WaysToPay'
import { SearchTile } from '../../widgets/search/SearchTile'
import styles from './outage.module.css'

/** Stands in for the resting screen, and every other that leads to an account, while the backend does not answer. */
export default function OutageScreen() {
  const { t } = useTranslation()
  const office = useOfficeHelp().data
  const faceOf = useTileFace()
  return (
    <Page title={t('signIn.question')} caption={useTodayInWords()}>
      <OutageNotice />
      <TodaysNotices />
      <Columns className={styles.columns}>
        <Tiles kind="ranked">
          <Tile
            to={paths.errands}
            icon={<TaskListLtrRegular />}
            title={t('office.outage.papers.title')}
            hint={t('office.outage.papers.hint')}
          />
          <SearchTile />
          {(['office', 'taxYear'] as const).map((place) => {
            const { path, icon, title, hint } = faceOf({ kind: 'place', place })
            return <Tile key={place} to={path} icon={icon} title={title} hint={hint} />
          })}
        </Tiles>
        {office && hasWaysToPay(office) && (
          <Stack>
            {office.isSample && <Notice tone="warning">{t('guide.office.sample')}</Notice>}
            <WaysToPay office={office} />
          </Stack>
        )}
      </Columns>
    </Page>
  )
}
