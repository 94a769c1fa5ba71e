import { Button } from '@fluentui/react-components'
import { ArrowResetRegular } from '@fluentui/react-icons'
import { useEffect, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { useLeave } from '../platform/unsent-work'
import styles from './shell.module.css'

/** A visitor's way to leave nothing behind without waiting for the idle limit. It appears once they have typed. */
export function StartOverButton() {
  const { t } = useTranslation()
  const leave = useLeave()
  const [hasTyped, setHasTyped] = useState(false)
  useEffect(() => {
    const note = () => setHasTyped(true)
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
