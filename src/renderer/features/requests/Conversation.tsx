import { Button } from '@fluentui/react-components'
import { DocumentRegular } from '@fluentui/react-icons'
import { useState } from 'react'
import { useTranslation } from 'react-i18next'
import type { HeldDocument } from '../../../shared/contract/documents'
import type { RequestMessage } from '../../../shared/contract/requests'
import { displayDateTime } from '../../../shared/dates'
import { classes } from '../../ui/classes'
import { DocumentViewer } from '../../widgets/documents/DocumentViewer'
import { usePlatform } from '../../platform/provider'
import { Muted, Row, Stack } from '../../ui/layout'
import { RichText } from '../../ui/RichText'
import styles from './Conversation.module.css'

function DocumentButton({ id, name }: RequestMessage['documents'][number]) {
  const { t } = useTranslation()
  const { act } = usePlatform()
  const [opened, setOpened] = useState<HeldDocument>()
  const shownName = name || t('requests.one.unnamedDocument')

  async function open() {
    const held = await act('requests.document', { id, name: shownName })
    if (held.ok) setOpened(held.value)
  }

  return (
    <>
      <Button className={styles.document} icon={<DocumentRegular />} onClick={() => void open()}>
        {t('requests.one.openDocument', { name: shownName })}
      </Button>
      {opened && <DocumentViewer document={opened} onClose={() => setOpened(undefined)} />}
    </>
  )
}

export function Conversation({ title, messages }: { title: string; messages: RequestMessage[] }) {
  const { t } = useTranslation()
  return (
    <Stack>
      <h2>{title}</h2>
      {messages.length === 0 ? (
        <Muted>{t('requests.one.noMessages')}</Muted>
      ) : (
        <ol className={styles.messages}>
          {messages.map(({ from, html, sent, documents }, index) => (
            <li key={index} className={classes(styles.message, styles[from])}>
              <div className={styles.byline}>
                <strong>{t(`requests.one.from.${from}`)}</strong>
                <Muted>{displayDateTime(sent)}</Muted>
              </div>
              <RichText html={html} />
              {documents.length > 0 && (
                <Row>
                  {documents.map((document, place) => (
                    <DocumentButton key={place} {...document} />
                  ))}
                </Row>
              )}
            </li>
          ))}
        </ol>
      )}
    </Stack>
  )
}
