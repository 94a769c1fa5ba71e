import { Button, ProgressBar } from '@fluentui/react-components'
import { useEffect, useRef, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { waitFor } from '../../platform/act'
import { usePlatform } from '../../platform/provider'
import { useRead } from '../../platform/reads'
import styles from './attachments.module.css'

/** Most files are attached sooner than this, and need no more than the usual overlay. */
const SHOWN_AFTER_MS = 400
const LOOK_INTERVAL_MS = 300

function Progress() {
  const { t } = useTranslation()
  const { call } = usePlatform()
  const { data } = useRead('attachments.progress', {}, { refetchInterval: LOOK_INTERVAL_MS, gcTime: 0 })
  const { stage = 'reading', pages } = data ?? {}
  const cancel = useRef<HTMLButtonElement>(null)

  // Nothing under the overlay can be pressed, so the focus moves to the cancel button, which can.
  useEffect(() => {
    const before = document.activeElement
    cancel.current?.focus()
    return () => {
      if (before instanceof HTMLElement && document.activeElement === document.body) before.focus()
    }
  }, [])

  const text = pages ? t('sources.work.page', { page: pages.done + 1, pages: pages.total }) : t(`sources.work.${stage}`)
  return (
    <div className={styles.progress}>
      <span>{text}</span>
      <ProgressBar aria-label={text} thickness="large" value={pages?.done} max={pages?.total} />
      <Button ref={cancel} onClick={() => void call('attachments.cancel', {})}>
        {t('sources.work.cancel')}
      </Button>
    </div>
  )
}

function SlowWork() {
  const [isSlow, setSlow] = useState(false)
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), SHOWN_AFTER_MS)
    return () => clearTimeout(timer)
  }, [])
  return isSlow && <Progress />
}

/** Holds the "Please wait" overlay over work on a file. If that takes a while, it shows how far it is and can be cancelled. */
export const withProgress = <T,>(work: () => Promise<T>) => waitFor(work, <SlowWork />)
