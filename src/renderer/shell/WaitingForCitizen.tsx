import { Button } from '@fluentui/react-components'
import { useTranslation } from 'react-i18next'
import { useCounter } from '../platform/counter'
import { usePlatform } from '../platform/provider'
import { Modal } from '../ui/Modal'

/** Its button does not take the focus, so that a second Enter does not cancel the step that the first one began. */
export function WaitingForCitizen() {
  const { t } = useTranslation()
  const { call } = usePlatform()
  const waitingFor = useCounter((state) => state.waitingFor)
  const isRestarting = useCounter(({ display }) => display === 'restarting')
  if (!waitingFor) return null
  const cancel = () => void call('counter.cancelStep', {})
  return (
    <Modal
      urgent
      title={t(`counter.waiting.${isRestarting ? 'restarting' : waitingFor}`)}
      actions={
        <Button aria-keyshortcuts="Escape" onClick={cancel}>
          {t('counter.waiting.cancel')}
        </Button>
      }
      onDismiss={cancel}
    >
      <p>{t('counter.waiting.text')}</p>
    </Modal>
  )
}
