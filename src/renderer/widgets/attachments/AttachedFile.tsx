import { Button } from '@fluentui/react-components'
import { ArrowRotateClockwiseRegular, DeleteRegular, EyeRegular } from '@fluentui/react-icons'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import type { Attachment } from '../../../shared/contract/attachments'
import type { HeldDocument } from '../../../shared/contract/documents'
import { usePlatform } from '../../platform/provider'
import { useRead } from '../../platform/reads'
import { Row } from '../../ui/layout'
import { DocumentViewer } from '../documents/DocumentViewer'
import styles from './attachments.module.css'
import { Thumbnail } from './Thumbnail'

interface Props {
  attachment: Attachment
  onTurn: () => void
  onRemove: () => void
}

export function AttachedFile({ attachment: { id, name, signed, isXfaForm }, onTurn, onRemove }: Props) {
  const { t } = useTranslation()
  const { act } = usePlatform()
  const thumbnail = useRead('attachments.thumbnail', { id }, { staleTime: Infinity, enabled: !isXfaForm })
  const [opened, setOpened] = useState<HeldDocument>()

  async function open() {
    const held = await act('attachments.open', { id })
    if (held.ok) setOpened(held.value)
  }

  return (
    <li>
      <Thumbnail jpeg={thumbnail.data} alt={t('sources.attached.thumbnail', { name })} />
      <div className={styles.about}>
        <strong>{name}</strong>
        {signed && <span>{t('sources.attached.signed')}</span>}
        {isXfaForm && <span>{t('sources.attached.xfaForm')}</span>}
        {thumbnail.error?.failure.kind === 'file' && <span>{t('sources.attached.noThumbnail')}</span>}
        <Row>
          <Button
            icon={<EyeRegular />}
            aria-label={t('sources.attached.openNamed', { name })}
            onClick={() => void open()}
          >
            {t('sources.attached.open')}
          </Button>
          {!signed && !isXfaForm && (
            <Button
              icon={<ArrowRotateClockwiseRegular />}
              aria-label={t('sources.attached.turnNamed', { name })}
              onClick={onTurn}
            >
              {t('sources.attached.turn')}
            </Button>
          )}
          <Button
            icon={<DeleteRegular />}
            aria-label={t('common.attachments.removeNamed', { name })}
            onClick={onRemove}
          >
            {t('common.attachments.remove')}
          </Button>
        </Row>
      </div>
      {opened && <DocumentViewer document={opened} onClose={() => setOpened(undefined)} />}
    </li>
  )
}
