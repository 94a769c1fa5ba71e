import { Button } from '@fluentui/react-components'
import { ArrowLeftRegular, DocumentRegular, FolderRegular } from '@fluentui/react-icons'
import { useState, type MouseEvent } from 'react'
import { useTranslation } from 'react-i18next'
import type { UsbEntry, UsbView } from '../../../shared/contract/sources'
import { MAX_ATTACHMENT_BYTES } from '../../../shared/limits'
import { useRead } from '../../platform/reads'
import { usePlatform } from '../../platform/provider'
import { Muted } from '../../ui/layout'
import { Loaded } from '../Loaded'
import { Modal } from '../../ui/Modal'
import { Notice } from '../../ui/Notice'
import styles from './attachments.module.css'
import type { SourceProps } from './source-props'
import { reportUploadFailure } from './upload'

/** How soon a stick that is put in or pulled out is noticed. */
const LOOK_INTERVAL_MS = 2_000
const KB = 1024

/** The button that opened a folder is gone. This also brings the list back to its top. */
const takeFocus = (element: HTMLElement | null) => element?.focus()

function displaySize(bytes: number, language: string) {
  if (bytes < KB * KB) return `${Math.ceil(bytes / KB)} KB`
  return `${(Math.ceil((10 * bytes) / KB / KB) / 10).toLocaleString(language)} MB`
}

function Entries({ view, onChoose }: { view: UsbView; onChoose: (entry: UsbEntry) => void }) {
  const { t, i18n } = useTranslation()
  if (view.kind === 'no-stick') return <Notice>{t('sources.usb.insert')}</Notice>
  if (view.kind === 'left-behind') return <Notice tone="warning">{t('sources.usb.leftBehind')}</Notice>
  if (view.entries.length === 0) return <Notice>{t('sources.usb.empty')}</Notice>

  function detailOf(entry: UsbEntry) {
    if (entry.kind === 'folder') return t('sources.usb.folder')
    const size = displaySize(entry.sizeBytes, i18n.language)
    return entry.sizeBytes > MAX_ATTACHMENT_BYTES ? t('sources.usb.tooLarge', { size }) : size
  }

  return (
    <>
      <Muted>{t('sources.usb.hint')}</Muted>
      {view.truncated && <Notice tone="warning">{t('sources.usb.truncated')}</Notice>}
      <ul className={styles.entries}>
        {view.entries.map((entry) => (
          <li key={entry.path}>
            <Button
              icon={entry.kind === 'folder' ? <FolderRegular /> : <DocumentRegular />}
              // Folders are double-clicked out of habit, and the second click would pick whatever is inside.
              onClick={({ detail }: MouseEvent) => detail < 2 && onChoose(entry)}
            >
              <span>{entry.name}</span> <small>{detailOf(entry)}</small>
            </Button>
          </li>
        ))}
      </ul>
    </>
  )
}

/** Our own file browser: the native one would show the public the whole disk. */
export function UsbDialog({ onAttached, onClose }: SourceProps) {
  const { t } = useTranslation()
  const { act } = usePlatform()
  const [trail, setTrail] = useState<UsbEntry[]>([])
  const path = trail.at(-1)?.path ?? ''
  const read = useRead('sources.listStick', { path }, { refetchInterval: LOOK_INTERVAL_MS, gcTime: 0 })
  if (trail.length > 0 && read.data?.kind === 'no-stick') setTrail([])

  async function choose(entry: UsbEntry) {
    if (entry.kind === 'folder') return setTrail([...trail, entry])
    const attached = await act('sources.attachFromStick', { path: entry.path }, reportUploadFailure)
    if (attached.ok) onAttached(attached.value)
  }

  const actions = (
    <>
      {trail.length > 0 && (
        <Button icon={<ArrowLeftRegular />} onClick={() => setTrail(trail.slice(0, -1))}>
          {t('common.back')}
        </Button>
      )}
      <Button onClick={onClose}>{t('common.cancel')}</Button>
    </>
  )
  const folder = [t('sources.usb.top'), ...trail.map(({ name }) => name)].join(' › ')
  return (
    <Modal title={t('sources.usb.title')} size="large" actions={actions} onDismiss={onClose}>
      <strong key={path} ref={takeFocus} tabIndex={-1}>
        {folder}
      </strong>
      <Loaded read={read}>{(view) => <Entries view={view} onChoose={(entry) => void choose(entry)} />}</Loaded>
    </Modal>
  )
}
