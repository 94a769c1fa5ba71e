import { Button } from '@fluentui/react-components'
import { LockClosedRegular } from '@fluentui/react-icons'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { usePlatform } from '../../platform/provider'
import { Content } from '../../shell/Content'
import { Header } from '../../shell/Header'
import { ConfigProblems } from '../../widgets/ConfigProblems'
import { Row } from '../../ui/layout'
import { Page } from '../../ui/Page'
import { BackendCheck } from './BackendCheck'
import { Controls } from './Controls'
import { Notices } from './Notices'
import { SelfChecks } from './SelfChecks'
import { Settings } from './Settings'
import styles from './staff.module.css'

const SECTIONS = ['status', 'notices', 'backend', 'settings'] as const

export default function StaffPanel() {
  const { t } = useTranslation()
  const { endVisit } = usePlatform()
  const [section, setSection] = useState<(typeof SECTIONS)[number]>('status')
  return (
    <>
      <Header>
        <Button icon={<LockClosedRegular />} onClick={endVisit}>
          {t('staff.leave')}
        </Button>
      </Header>
      <Content>
        <Page title={t('staff.title')}>
          <Row className={styles.sections}>
            {SECTIONS.map((name) => (
              <Button key={name} aria-pressed={name === section} onClick={() => setSection(name)}>
                {t(`staff.sections.${name}`)}
              </Button>
            ))}
          </Row>
          <ConfigProblems />
          {section === 'status' && <Controls />}
          {section === 'status' && <SelfChecks />}
          {section === 'notices' && <Notices />}
          {section === 'backend' && <BackendCheck />}
          {section === 'settings' && <Settings />}
        </Page>
      </Content>
    </>
  )
}
