import { Button } from '@fluentui/react-components'
import { PersonArrowRightRegular } from '@fluentui/react-icons'
import { useEffect } from 'react'
import { useTranslation } from 'react-i18next'
import { accountName, shortened } from '../../shared/account-name'
import type { Citizen } from '../../shared/contract/session'
import { useLockingPayment, useSession } from '../platform/session'
import { usePlatform } from '../platform/provider'
import { useCounter } from '../platform/counter'
import { AccessBar } from '../kiosk/AccessBar'
import { keysOf, onShortcut } from '../kiosk/shortcuts'
import { classes } from '../ui/classes'
import { useMovingOn } from './use-moving-on'
import styles from './CounterBar.module.css'

const TAX_ID_DIGITS_SHOWN = 4
const NAME_LETTERS_SHOWN = 80

/** The last digits tell two namesakes apart without showing the queue a whole CNP. */
function describe(citizen: Citizen) {
  const taxId = `${citizen.kind === 'company' ? 'CUI' : 'CNP'} …${citizen.taxId.slice(-TAX_ID_DIGITS_SHOWN)}`
  const name = shortened(accountName(citizen), NAME_LETTERS_SHOWN)
  return citizen.taxId ? `${name}, ${taxId}` : name
}

/** Drawn outside `Stage`, so that no dialog hides whose account the clerk is acting on. */
export function CounterBar() {
  const { t } = useTranslation()
  const { endVisit } = usePlatform()
  const citizen = useSession((session) => session.citizen)
  const isLocked = useLockingPayment() !== null
  const account = citizen && (isLocked ? t('payments.locked.account') : describe(citizen))
  const display = useCounter((state) => state.display)
  useMovingOn()
  useEffect(() => onShortcut('nextCitizen', endVisit), [endVisit])
  return (
    <div className={classes(styles.bar, citizen !== null && styles.open)}>
      <aside className={styles.counter} aria-label={t('counter.label')}>
        <div className={styles.state} aria-live="polite">
          <p>{account !== null ? t('counter.account', { account }) : t('counter.nobody')}</p>
          {display === 'missing' && <p className={styles.missing}>{t('counter.displayMissing')}</p>}
          {display === 'restarting' && <p className={styles.missing}>{t('counter.displayRestarting')}</p>}
        </div>
        <Button icon={<PersonArrowRightRegular />} aria-keyshortcuts={keysOf('nextCitizen')} onClick={endVisit}>
          {t('counter.next')}
        </Button>
        <kbd>{keysOf('nextCitizen').replace('Control', 'Ctrl')}</kbd>
      </aside>
      <AccessBar isShared />
    </div>
  )
}
