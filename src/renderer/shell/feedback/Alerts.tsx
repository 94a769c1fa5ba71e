import { Button } from '@fluentui/react-components'
import { useTranslation } from 'react-i18next'
import { Modal } from '../../ui/Modal'
import { useAlertQueue } from '../../platform/alert-queue'
import { usePlatform } from '../../platform/provider'
import { useSession } from '../../platform/session'
import { Finished, WarnSooner } from '../../widgets/Finished'
import styles from './feedback.module.css'

export function Alerts() {
  const { t } = useTranslation()
  const alert = useAlertQueue(({ queue }) => queue[0])
  const { endVisit } = usePlatform()
  const isVisitor = useSession(({ citizen }) => citizen === null)
  if (!alert) return null
  const { id, title, message, confirmLabel, dismissLabel, endsJob, isLeaving, answer } = alert
  // Under the alert lies the page that a visitor was filling in, which they will not come back to empty.
  const dismiss = endsJob && isVisitor ? endVisit : () => answer(false)
  const actions = (
    <>
      <Button appearance={confirmLabel || endsJob ? 'secondary' : 'primary'} data-autofocus onClick={dismiss}>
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
    <Modal key={id} alert title={title ?? t('common.attention')} actions={actions} onDismiss={dismiss}>
      <p className={styles.message}>{message}</p>
      {endsJob && <Finished />}
      {isLeaving && <WarnSooner />}
    </Modal>
  )
}
