import { Button } from '@fluentui/react-components'
import { KeyboardRegular, SearchRegular } from '@fluentui/react-icons'
import { useTranslation } from 'react-i18next'
import { CLERK_KEYS } from '../../../shared/shortcuts'
import { useLockingPayment } from '../../platform/session'
import { openDeskDialog } from './clerk-keys'

/** For the mouse, and for a clerk who does not know the keys yet. */
export function DeskButtons() {
  const { t } = useTranslation()
  const isLocked = useLockingPayment() !== null
  return (
    <>
      {!isLocked && (
        <Button icon={<SearchRegular />} aria-keyshortcuts={CLERK_KEYS.search} onClick={() => openDeskDialog('search')}>
          {t('desk.search.title')} (Ctrl+K)
        </Button>
      )}
      <Button icon={<KeyboardRegular />} aria-keyshortcuts={CLERK_KEYS.help} onClick={() => openDeskDialog('help')}>
        {t('desk.keys.title')} (F1)
      </Button>
    </>
  )
}
