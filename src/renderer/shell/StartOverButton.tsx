import { Button } from '@fluentui/react-components'
import { ArrowResetRegular } from '@fluentui/react-icons'
import { useEffect } from 'react'
import { useTranslation } from 'react-i18next'
import { create } from 'zustand'
import { useLeave } from '../platform/unsent-work'
import styles from './shell.module.css'

/** Kept outside the button, which is drawn anew on the way to the guide and back while what was typed stays. */
const useHasTyped = create(() => false)

/** A visitor's way to leave nothing behind without waiting for the idle limit. It stays from their first key on. */
export function StartOverButton() {
  const { t } = useTranslation()
  const leave = useLeave()
  const hasTyped = useHasTyped()
  useEffect(() => {
    const note = () => useHasTyped.setState(true)
    window.addEventListener('input', note, { once: true })
    return () => window.removeEventListener('input', note)
  }, [])
  if (!hasTyped) return null
  return (
    <Button className={styles.signOut} icon={<ArrowResetRegular />} onClick={leave}>
      {t('common.startOver')}
    </Button>
  )
}
