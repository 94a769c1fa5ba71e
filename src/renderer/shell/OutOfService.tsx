import { useTranslation } from 'react-i18next'
import { useServiceState } from '../platform/service-state'
import { ConfigProblems } from '../widgets/ConfigProblems'
import { Notice } from '../ui/Notice'
import { Page } from '../ui/Page'
import { Content } from './Content'
import { Header } from './Header'
import styles from './shell.module.css'

export default function OutOfService() {
  const { t } = useTranslation()
  const service = useServiceState()
  return (
    <>
      <Header />
      <Content>
        <div className={styles.outOfService}>
          <Page narrow title={t('shell.outOfService.title')} lead={t('shell.outOfService.lead')}>
            {service === 'closed' && <Notice tone="warning">{t('shell.outOfService.closed')}</Notice>}
            <ConfigProblems />
          </Page>
        </div>
      </Content>
    </>
  )
}
