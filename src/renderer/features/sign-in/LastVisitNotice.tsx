import { useEffect, useRef, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { usePlatform } from '../../platform/provider'
import { carriedOver } from '../../platform/carried-over'
import { Notice } from '../../ui/Notice'
import styles from './sign-in.module.css'

const SHOWN_MS = 20_000

function Ending() {
  const { t } = useTranslation()
  const { lastVisitEnd: reason, lastPaymentOutcome: outcome } = usePlatform().start
  if (!reason) return null
  if (outcome) {
    return (
      <Notice tone={outcome === 'unknown' ? 'warning' : 'info'} title={t(`payments.result.${outcome}.title`)}>
        {t(`payments.result.${outcome}.text`)} {t(`signIn.ended.${reason}`)}
      </Notice>
    )
  }
  return <Notice tone={reason === 'logout' ? 'success' : 'info'}>{t(`signIn.ended.${reason}`)}</Notice>
}

/** Says why the last visit ended. It goes after a few seconds, so that it does not puzzle the next person. */
export function LastVisitNotice() {
  const shownUntilMs = usePlatform().startedAtMs + SHOWN_MS
  // The notice says that all details were removed, which is no longer true once someone has typed theirs.
  const [isRecent, setRecent] = useState(
    () => performance.now() < shownUntilMs && !Object.values(carriedOver()).some(Boolean),
  )
  // Its room stays when it goes, so that the tiles do not move from under a finger.
  const box = useRef<HTMLDivElement>(null)
  const [keptHeight, setKeptHeight] = useState<number>()
  useEffect(() => {
    const timer = setTimeout(() => {
      setKeptHeight(box.current?.offsetHeight)
      setRecent(false)
    }, shownUntilMs - performance.now())
    return () => clearTimeout(timer)
  }, [shownUntilMs])
  return (
    <div ref={box} className={styles.notice} style={{ minHeight: keptHeight }}>
      {isRecent && <Ending />}
    </div>
  )
}
