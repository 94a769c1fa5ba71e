import { Button } from '@fluentui/react-components'
import { ColorRegular, MegaphoneRegular, NavigationRegular, SignOutRegular } from '@fluentui/react-icons'
import { useState, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { Outlet } from 'react-router-dom'
import { accountName } from '../../shared/account-name'
import { useCitizen } from '../platform/session'
import { useLeave } from '../platform/unsent-work'
import { DisplayOptions } from '../widgets/DisplayOptions'
import { SupportButton } from '../widgets/HelpButtons'
import { Content } from './Content'
import { DrawerButton } from './DrawerButton'
import { Header } from './Header'
import styles from './shell.module.css'
import { Sidebar } from './Sidebar'

export function CitizenLayout({ news }: { news: ReactNode }) {
  const { t } = useTranslation()
  const leave = useLeave()
  const citizen = useCitizen()
  const [menuOpen, setMenuOpen] = useState(false)
  const menuToggle = (
    <Button
      className={styles.menuToggle}
      icon={<NavigationRegular />}
      aria-expanded={menuOpen}
      onClick={() => setMenuOpen(!menuOpen)}
    >
      {t('shell.menu.toggle')}
    </Button>
  )
  return (
    <>
      <Header account={accountName(citizen)} before={menuToggle}>
        <DrawerButton label={t('home.news')} title={t('home.news')} icon={<MegaphoneRegular />}>
          {news}
        </DrawerButton>
        <DrawerButton label={t('shell.theme.open')} title={t('shell.theme.title')} icon={<ColorRegular />}>
          <DisplayOptions />
        </DrawerButton>
        <SupportButton />
        <Button className={styles.signOut} icon={<SignOutRegular />} onClick={leave}>
          {t('shell.signOut')}
        </Button>
      </Header>
      <div className={styles.body}>
        <Sidebar open={menuOpen} onChoose={() => setMenuOpen(false)} />
        <Content>
          <Outlet />
        </Content>
      </div>
    </>
  )
}
