import { Spinner } from '@fluentui/react-components'
import { useEffect } from 'react'
import { useTranslation } from 'react-i18next'
import { classes } from '../../ui/classes'
import { useIsModalOpen } from '../../ui/modal-stack'
import { useWaiting } from '../../platform/act'
import styles from './feedback.module.css'
import { holdInputWhileWaiting } from './hold-input'

export function WaitOverlay() {
  const { t } = useTranslation()
  const waiting = useWaiting(({ calls }) => calls > 0)
  const detail = useWaiting((state) => state.detail)
  const overDialog = useIsModalOpen()
  useEffect(holdInputWhileWaiting, [])
  if (!waiting) return null
  return (
    <div className={classes(styles.wait, overDialog && styles.overDialog)} role="status">
      <div>
        <Spinner size="huge" label={t('common.pleaseWait')} labelPosition="below" />
        {detail}
      </div>
    </div>
  )
}
