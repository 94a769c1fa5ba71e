import { Button } from '@fluentui/react-components'
import { DocumentTextRegular } from '@fluentui/react-icons'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import type { LegalKind } from '../../shared/contract/legal'
import { useRead } from '../platform/reads'
import { usePlatform } from '../platform/provider'
import { useSay } from './errands/use-guide'
import styles from './LegalText.module.css'
import { Loaded } from './Loaded'
import { Modal } from '../ui/Modal'
import { Notice } from '../ui/Notice'

function LegalText({ kind }: { kind: LegalKind }) {
  const { t } = useTranslation()
  const say = useSay()
  const { terminal } = usePlatform()
  return (
    <Loaded read={useRead('legal.text', { kind })}>
      {(text) => {
        if (text !== null) return <p className={styles.text}>{say(text)}</p>
        if (!terminal.demo) return <Notice>{t('legal.askAtCounter')}</Notice>
        return (
          <>
            <Notice tone="warning">{t('legal.sampleNote')}</Notice>
            <p className={styles.text}>{t(`legal.${kind}.sample`)}</p>
          </>
        )
      }}
    </Loaded>
  )
}

/** Opens the terms or the privacy notice over the form that asks for consent to it. */
export function LegalTextButton({ kind }: { kind: LegalKind }) {
  const { t } = useTranslation()
  const [isOpen, setOpen] = useState(false)
  const close = () => setOpen(false)
  return (
    <>
      <Button icon={<DocumentTextRegular />} onClick={() => setOpen(true)}>
        {t(`legal.${kind}.open`)}
      </Button>
      {isOpen && (
        <Modal
          size="medium"
          title={t(`legal.${kind}.title`)}
          onDismiss={close}
          actions={<Button onClick={close}>{t('common.close')}</Button>}
        >
          <LegalText kind={kind} />
        </Modal>
      )}
    </>
  )
}
