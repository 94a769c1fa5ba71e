import { Button } from '@fluentui/react-components'
import { EyeRegular } from '@fluentui/react-icons'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import type { Attachment } from '../../../shared/contract/attachments'
import type { HeldDocument } from '../../../shared/contract/documents'
import { usePlatform } from '../../platform/provider'
import { Muted, Row } from '../../ui/layout'
import { DocumentViewer } from '../documents/DocumentViewer'
import { withProgress } from './SlowWork'

/** Says that a field's files are sent as one PDF, and shows that very PDF. */
export function JoinedFile({ files, title }: { files: Attachment[]; title?: string }) {
  const { t } = useTranslation()
  const { act } = usePlatform()
  const [opened, setOpened] = useState<HeldDocument>()

  async function open() {
    const held = await withProgress(() => act('attachments.openJoined', { ids: files.map(({ id }) => id), title }))
    if (held.ok) setOpened(held.value)
  }

  return (
    <Row>
      <Muted>{t('sources.attached.joined')}</Muted>
      <Button icon={<EyeRegular />} onClick={() => void open()}>
        {t('sources.attached.openJoined')}
      </Button>
      {opened && <DocumentViewer document={opened} onClose={() => setOpened(undefined)} />}
    </Row>
  )
}
