import { useState, type DragEvent, type ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import { usePlatform } from '../../platform/provider'
import { classes } from '../../ui/classes'
import styles from './attachments.module.css'

export function DropZone({ onFiles, children }: { onFiles: (files: File[]) => void; children: ReactNode }) {
  const { t } = useTranslation()
  const { terminal } = usePlatform()
  const [over, setOver] = useState(false)

  function invite(event: DragEvent) {
    if (!event.dataTransfer.types.includes('Files')) return
    event.preventDefault()
    event.dataTransfer.dropEffect = 'copy'
    setOver(true)
  }

  function take(event: DragEvent) {
    event.preventDefault()
    setOver(false)
    onFiles([...event.dataTransfer.files])
  }

  return (
    <div
      className={classes(over && styles.dropping)}
      onDragOver={invite}
      onDragLeave={() => setOver(false)}
      onDrop={take}
    >
      {children}
      {terminal.mode === 'counter' && <p className={styles.dropHint}>{t('sources.dropHint')}</p>}
    </div>
  )
}
