import { Spinner } from '@fluentui/react-components'
import { useEffect } from 'react'
import { useTranslation } from 'react-i18next'
import { classes } from '../classes'
import { useIsModalOpen } from '../modal-stack'
import { useWaiting } from './act'
import styles from './feedback.module.css'

/** The overlay stops presses but not Enter, which would send a form without the file that is still on its way. */
function holdFormsWhileWaiting() {
  function hold(event: SubmitEvent) {
    if (useWaiting.getState().calls === 0) return
    event.preventDefault()
    event.stopPropagation()
  }
  window.addEventListener('submit', hold, { capture: true })
  return () => window.removeEventListener('submit', hold, { capture: true })
}

export function WaitOverlay() {
  const { t } = useTranslation()
  const waiting = useWaiting(({ calls }) => calls > 0)
  const overDialog = useIsModalOpen()
  useEffect(holdFormsWhileWaiting, [])
  if (!waiting) return null
  return (
    <div className={classes(styles.wait, overDialog && styles.overDialog)} role="status">
      <Spinner size="huge" label={t('common.pleaseWait')} labelPosition="below" />
    </div>
  )
}
