import { Button, ProgressBar } from '@fluentui/react-components'
import { DismissRegular } from '@fluentui/react-icons'
import { useEffect, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { betweenPresses } from '../../ui/steady-layout'
import { Notice, type Tone } from '../../ui/Notice'
import styles from './feedback.module.css'
import { dismissToast, useToastList } from '../../platform/toast-list'

/** Long enough for a slow reader. */
const SHOWN_MS = 8000
const TICK_MS = 250

function Toast({ message, tone }: { message: string; tone: Tone }) {
  const { t } = useTranslation()
  const [leftMs, setLeftMs] = useState(SHOWN_MS)
  useEffect(() => {
    // The page grows when a toast goes, so this waits until no finger is on a button.
    const leave = () => betweenPresses(() => dismissToast(message))
    const timer = setTimeout(() => (leftMs > 0 ? setLeftMs(leftMs - TICK_MS) : leave()), TICK_MS)
    return () => clearTimeout(timer)
  }, [leftMs, message])

  const close = (
    <Button icon={<DismissRegular />} aria-label={t('common.closeMessage')} onClick={() => dismissToast(message)} />
  )
  return (
    <div className={styles.toast}>
      <Notice tone={tone} action={close}>
        {message}
      </Notice>
      <ProgressBar value={leftMs / SHOWN_MS} thickness="large" aria-label={t('common.timeLeft')} />
    </div>
  )
}

export function Toasts() {
  const toasts = useToastList((list) => list.toasts)
  return (
    <div className={styles.toasts} aria-live="polite">
      {toasts.map((shown) => (
        <Toast key={shown.message} {...shown} />
      ))}
    </div>
  )
}
