import { Spinner } from '@fluentui/react-components'
import { Suspense, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { useLocation } from 'react-router-dom'
import { usePreferences } from '../platform/preferences'
import { ScreenBoundary } from '../widgets/ScreenBoundary'
import { useOfficeName } from '../platform/office'
import { ScrollArea } from '../ui/ScrollArea'
import styles from './shell.module.css'

/** The content area and the footer, which scrolls with it unless it is fixed. */
export function Content({ children }: { children: ReactNode }) {
  const { t } = useTranslation()
  const { pathname } = useLocation()
  const fixedFooter = usePreferences((preferences) => preferences.fixedFooter)
  const footer = <footer className={styles.footer}>{t('shell.copyright', { office: useOfficeName() })}</footer>
  return (
    <div className={styles.content}>
      <ScrollArea steady>
        <main className={styles.main}>
          <ScreenBoundary resetKey={pathname}>
            <Suspense fallback={<Spinner size="large" label={t('common.loading')} />}>{children}</Suspense>
          </ScreenBoundary>
        </main>
        {!fixedFooter && footer}
      </ScrollArea>
      {fixedFooter && footer}
    </div>
  )
}
