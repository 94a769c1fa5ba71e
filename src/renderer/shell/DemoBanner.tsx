import { Button } from '@fluentui/react-components'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import { useRead } from '../platform/reads'
import { usePlatform } from '../platform/provider'
import { useSession } from '../platform/session'
import { toast } from '../platform/toast-list'
import { Facts, Muted, Row } from '../ui/layout'
import { Loaded } from '../widgets/Loaded'
import { Modal } from '../ui/Modal'
import { useDemoSignIn } from './use-demo-sign-in'
import styles from './DemoBanner.module.css'

/** Signed out, the accounts to try; signed in, the button that plays the directorate's staff. */
function Shortcuts({ onUsed }: { onUsed?: () => void }) {
  const { t } = useTranslation()
  const { act } = usePlatform()
  const isSignedIn = useSession(({ citizen }) => citizen !== null)
  const fillInSignIn = useDemoSignIn()
  const accounts = useRead('demo.overview', {}).data?.accounts ?? []

  async function advance() {
    const result = await act('demo.advance', {})
    if (!result.ok) return
    toast(t(result.value.moved > 0 ? 'shell.demo.advanced' : 'shell.demo.nothingToAdvance'), 'info')
    onUsed?.()
  }

  if (isSignedIn) return <Button onClick={() => void advance()}>{t('shell.demo.advance')}</Button>
  return accounts.map(({ label, ...draft }) => (
    <Button
      key={label}
      onClick={() => {
        fillInSignIn(draft)
        onUsed?.()
      }}
    >
      {label}
    </Button>
  ))
}

function DemoPanel({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation()
  const overview = useRead('demo.overview', {})
  return (
    <Modal
      size="medium"
      title={t('shell.demo.panel')}
      onDismiss={onClose}
      actions={<Button onClick={onClose}>{t('common.close')}</Button>}
    >
      <Row>
        <Shortcuts onUsed={onClose} />
      </Row>
      <h3>{t('shell.demo.messages')}</h3>
      <Loaded read={overview}>
        {({ messages }) =>
          messages.length === 0 ? (
            <Muted>{t('shell.demo.noMessages')}</Muted>
          ) : (
            <Facts facts={messages.map(({ to, text }) => ({ label: t('shell.demo.to', { to }), value: text }))} />
          )
        }
      </Loaded>
    </Modal>
  )
}

export function DemoBanner() {
  const { t } = useTranslation()
  const [panelOpen, setPanelOpen] = useState(false)
  return (
    <aside className={styles.banner} aria-label={t('shell.demo.label')}>
      <p>
        <strong>{t('shell.demo.label')}.</strong> {t('shell.demo.note')}
      </p>
      <div className={styles.shortcuts}>
        <Shortcuts />
      </div>
      <Button onClick={() => setPanelOpen(true)}>{t('shell.demo.openPanel')}</Button>
      {panelOpen && <DemoPanel onClose={() => setPanelOpen(false)} />}
    </aside>
  )
}
