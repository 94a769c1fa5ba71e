import { Button } from '@fluentui/react-components'
import { FolderRegular } from '@fluentui/react-icons'
import { useEffect, useState, type MouseEvent } from 'react'
import { useTranslation } from 'react-i18next'
import type { UsbEntry } from '../../../shared/contract/sources'
import { displayDate } from '../../../shared/dates'
import { MAX_PAPER_BYTES } from '../../../shared/limits'
import { useWaiting } from '../../platform/act'
import { usePlatform } from '../../platform/provider'
import styles from './attachments.module.css'
import { Thumbnail } from './Thumbnail'

const KB = 1024

function displaySize(bytes: number, language: string) {
  if (bytes < KB * KB) return `${Math.ceil(bytes / KB)} KB`
  return `${(Math.ceil((10 * bytes) / KB / KB) / 10).toLocaleString(language)} MB`
}

/** Asked for one at a time, and not while the person waits, so that their choice never queues behind a page of these. */
function useThumbnails(entries: UsbEntry[]) {
  const { call } = usePlatform()
  const [thumbnails, setThumbnails] = useState(new Map<string, Uint8Array | undefined>())
  const isWaiting = useWaiting(({ calls }) => calls > 0)
  const next = isWaiting ? undefined : entries.find(({ kind, path }) => kind === 'file' && !thumbnails.has(path))?.path

  useEffect(() => {
    if (next === undefined) return
    void call('sources.stickThumbnail', { path: next }).then((jpeg) =>
      setThumbnails((known) => new Map(known).set(next, jpeg.ok ? jpeg.value : undefined)),
    )
  }, [call, next])
  return thumbnails
}

export function StickEntries({ entries, onChoose }: { entries: UsbEntry[]; onChoose: (entry: UsbEntry) => void }) {
  const { t, i18n } = useTranslation()
  const thumbnails = useThumbnails(entries)

  function detailOf(entry: UsbEntry) {
    if (entry.kind === 'folder') return t('sources.usb.folder')
    const size = displaySize(entry.sizeBytes, i18n.language)
    if (entry.sizeBytes > MAX_PAPER_BYTES) return t('sources.usb.tooLarge', { size })
    return `${size}, ${displayDate(new Date(entry.modifiedAtMs).toISOString())}`
  }

  return (
    <ul className={styles.entries}>
      {entries.map((entry) => (
        <li key={entry.path}>
          {/* Folders are double-clicked out of habit, and the second click would pick whatever is inside. */}
          <Button onClick={({ detail }: MouseEvent) => detail < 2 && onChoose(entry)}>
            {entry.kind === 'folder' ? (
              <span className={styles.thumbnail}>
                <FolderRegular />
              </span>
            ) : (
              <Thumbnail jpeg={thumbnails.get(entry.path)} />
            )}
            <span className={styles.about}>
              <span>{entry.name}</span> <small>{detailOf(entry)}</small>
            </span>
          </Button>
        </li>
      ))}
    </ul>
  )
}
