import { Button } from '@fluentui/react-components'
import { useTranslation } from 'react-i18next'
import { CLERK_KEYS } from '../../../shared/shortcuts'
import { keysOf } from '../../kiosk/shortcuts'
import { Facts } from '../../ui/layout'
import { Modal } from '../../ui/Modal'
import { closeDeskDialog } from './clerk-keys'

export function KeysDialog() {
  const { t } = useTranslation()
  const own = (['search', 'send', 'print', 'onePage', 'help'] as const).map((name) => ({
    label: CLERK_KEYS[name],
    value: t(`desk.keys.${name}`),
  }))
  const facts = [
    ...own,
    { label: keysOf('nextCitizen'), value: t('counter.next') },
    { label: 'Tab, Shift+Tab', value: t('desk.keys.move') },
    { label: t('desk.keys.chooseKeys'), value: t('desk.keys.choose') },
    { label: 'Esc', value: t('desk.keys.close') },
    { label: keysOf('staffPanel'), value: t('desk.keys.staffPanel') },
  ]
  const close = <Button onClick={closeDeskDialog}>{t('common.close')}</Button>
  return (
    <Modal size="medium" title={t('desk.keys.title')} actions={close} onDismiss={closeDeskDialog}>
      <Facts facts={facts.map(({ label, value }) => ({ label: label.replace('Control', 'Ctrl'), value }))} />
    </Modal>
  )
}
