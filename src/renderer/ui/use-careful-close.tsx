import { Button } from '@fluentui/react-components'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { Modal } from './Modal'

/** For a dialog with a form. `close` asks first if something was entered; draw `question` beside the dialog. */
export function useCarefulClose(hasWork: boolean, onClose: () => void) {
  const { t } = useTranslation()
  const [isAsking, setAsking] = useState(false)
  const keep = () => setAsking(false)
  const actions = (
    <>
      <Button data-autofocus onClick={keep}>
        {t('checks.discard.keep')}
      </Button>
      <Button appearance="primary" onClick={onClose}>
        {t('checks.discard.confirm')}
      </Button>
    </>
  )
  return {
    close: hasWork ? () => setAsking(true) : onClose,
    question: isAsking && (
      <Modal alert title={t('checks.discard.title')} actions={actions} onDismiss={keep}>
        <p>{t('checks.discard.message')}</p>
      </Modal>
    ),
  }
}
