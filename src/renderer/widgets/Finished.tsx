import { Button } from '@fluentui/react-components'
import { CheckmarkFilled } from '@fluentui/react-icons'
import { useEffect, useId, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { create } from 'zustand'
import { dropDraft } from '../platform/drafts'
import { usePlatform } from '../platform/provider'
import { useLeave } from '../platform/unsent-work'
import { emptyPasswords } from '../ui/fields/empty-passwords'
import { Muted } from '../ui/layout'
import styles from './Finished.module.css'

/** Two can show at once: a support ticket's dialog over a payment's result. */
const useShownCount = create(() => 0)

export const isJobFinished = () => useShownCount.getState() > 0

/** While it is drawn the person is likely to walk away, so a kiosk warns of idleness much sooner. */
export function WarnSooner() {
  const { call } = usePlatform()
  useEffect(() => {
    function count(change: number) {
      useShownCount.setState((shown) => shown + change)
      void call('visit.setFinished', { finished: isJobFinished() })
    }
    count(1)
    return () => count(-1)
  }, [call])
  return null
}

function DoneButton() {
  const { t } = useTranslation()
  const leave = useLeave()
  const hintId = useId()
  return (
    <div className={styles.finished}>
      <WarnSooner />
      <Button appearance="primary" icon={<CheckmarkFilled />} aria-describedby={hintId} onClick={leave}>
        {t('common.finished.button')}
      </Button>
      <Muted id={hintId}>{t('common.finished.hint')}</Muted>
    </div>
  )
}

/**
 * Ends every finished job, which is when people walk away. Passwords and what was carried from page to page are dropped.
 * On a kiosk one large button ends the visit, and main warns of idleness much sooner.
 * `children` offer something to do next.
 */
export function Finished({ children }: { children?: ReactNode }) {
  const { terminal } = usePlatform()
  useEffect(() => {
    dropDraft('carriedOver')
    emptyPasswords()
  }, [])
  return (
    <>
      {children}
      {terminal.mode === 'kiosk' && <DoneButton />}
    </>
  )
}
