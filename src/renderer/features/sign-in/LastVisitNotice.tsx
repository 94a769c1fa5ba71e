import { useEffect, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { usePlatform } from '../../platform/provider'
import { carriedOver } from '../../platform/carried-over'
import { Notice } from '../../ui/Notice'

const SHOWN_MS = 20_000

/** Says why the last visit ended. It goes after a few seconds, so that it does not puzzle the next person. */
export function LastVisitNotice() {
  const { t } = useTranslation()
  const { start, startedAtMs } = usePlatform()
  const shownUntilMs = startedAtMs + SHOWN_MS
  // The notice says that all details were removed, which is no longer true once someone has typed theirs.
  const [isRecent, setRecent] = useState(
    () => performance.now() < shownUntilMs && !Object.values(carriedOver()).some(Boolean),
  )
  useEffect(() => {
    const timer = setTimeout(() => setRecent(false), shownUntilMs - performance.now())
    return () => clearTimeout(timer)
  }, [shownUntilMs])
  const reason = start.lastVisitEnd
  if (!reason || !isRecent) return null
  const outcome = start.lastPaymentOutcome
  if (outcome) {
    return (
      <Notice tone={outcome === 'unknown' ? 'warning' : 'info'} title={t(`payments.result.${outcome}.title`)}>
        {t(`payments.result.${outcome}.text`)} {t(`signIn.ended.${reason}`)}
      </Notice>
    )
  }
  return <Notice tone={reason === 'logout' ? 'success' : 'info'}>{t(`signIn.ended.${reason}`)}</Notice>
}
