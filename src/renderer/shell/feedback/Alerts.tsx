import { Button } from '@fluentui/react-components'
import { useTranslation } from 'react-i18next'
import { Modal } from '../../ui/Modal'
import { useAlertQueue } from '../../platform/alert-queue'
import { Finished, WarnSooner } from '../../widgets/Finished'
import styles from './feedback.module.css'

export function Alerts() {
  const { t } = useTranslation()
  const alert = useAlertQueue(({ queue }) => queue[0])
  if (!alert) return null
  const { id, title, message, confirmLabel, dismissLabel, endsJob, isLeaving, answer } = alert
  const actions = (
    <>
      <Button
        appearance={confirmLabel || endsJob ? 'secondary' : 'primary'}
        data-autofocus
        onClick={() => answer(false)}
      >
        {dismissLabel ?? t(confirmLabel ? 'common.cancel' : 'common.close')}
      </Button>
      {confirmLabel && (
        <Button appearance="primary" onClick={() => answer(true)}>
          {confirmLabel}
        </Button>
      )}
    </>
  )
  return (
    <Modal key={id} alert title={title ?? t('common.attention')} actions={actions} onDismiss={() => answer(false)}>
      <p className={styles.message}>{message}</p>
      {endsJob && <Finished />}
      {isLeaving && <WarnSooner />}
    </Modal>
  )
}
