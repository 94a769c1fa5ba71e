import { useTranslation } from 'react-i18next'
import { FirstAssets } from '../features/assets/FirstAssets'
import { DeskButtons } from '../features/desk/DeskButtons'
import { FirstBills } from '../features/desk/FirstBills'
import { LatestRequests } from '../features/desk/LatestRequests'
import { DueToday } from '../features/home/DueToday'
import { LastPayments } from '../features/payments/LastPayments'
import { PrintDue } from '../features/payments/PrintDue'
import { Stack } from '../ui/layout'
import { Page } from '../ui/Page'
import { TodaysNotices } from '../widgets/office/Today'
import styles from './CounterHome.module.css'

/** The whole account at a glance, on a clerk's monitor. Each part makes its own read, so one that fails leaves the rest. */
export default function CounterHome() {
  const { t } = useTranslation()
  return (
    <Page title={t('shell.menu.home')} actions={<DeskButtons />}>
      <TodaysNotices />
      <div className={styles.parts}>
        <DueToday>
          {(bills) => (
            <>
              <PrintDue />
              <FirstBills bills={bills} />
            </>
          )}
        </DueToday>
        <Stack>
          <FirstAssets />
          <LastPayments />
        </Stack>
        <LatestRequests />
      </div>
    </Page>
  )
}
