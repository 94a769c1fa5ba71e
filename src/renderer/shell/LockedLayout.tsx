import { Button } from '@fluentui/react-components'
import { SignOutRegular } from '@fluentui/react-icons'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { usePlatform } from '../platform/provider'
import { Content } from './Content'
import { Header } from './Header'
import styles from './shell.module.css'

/** The frame of a locked account. It has no name, menu or news, only the way out. */
export function LockedLayout({ children }: { children: ReactNode }) {
  const { t } = useTranslation()
  const { endVisit } = usePlatform()
  return (
    <>
      <Header>
        <Button className={styles.signOut} icon={<SignOutRegular />} onClick={endVisit}>
          {t('shell.signOut')}
        </Button>
      </Header>
      <Content>{children}</Content>
    </>
  )
}
