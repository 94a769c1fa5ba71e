import { Button } from '@fluentui/react-components'
import { useEffect, useState } from 'react'
import { useTranslation } from 'react-i18next'
import { usePlatform } from '../platform/provider'
import { Modal } from '../ui/Modal'

function Countdown({ endsAtMs }: { endsAtMs: number }) {
  const { t } = useTranslation()
  const [nowMs, setNowMs] = useState(() => performance.now())
  useEffect(() => {
    const timer = setInterval(() => setNowMs(performance.now()), 250)
    return () => clearInterval(timer)
  }, [])
  return <strong>{t('shell.idle.countdown', { count: Math.max(1, Math.ceil((endsAtMs - nowMs) / 1000)) })}</strong>
}

/** Only shows what main's clock decides: the visit ends on time even if this page does not answer. */
export function IdleWarning() {
  const { t } = useTranslation()
  const { call, endVisit, on } = usePlatform()
  const [endsAtMs, setEndsAtMs] = useState<number>()
  useEffect(
    () => on('visit.idleWarning', ({ secondsLeft }) => setEndsAtMs(performance.now() + secondsLeft * 1000)),
    [on],
  )
  useEffect(() => on('visit.extended', () => setEndsAtMs(undefined)), [on])
  if (endsAtMs === undefined) return null

  const extend = () => void call('visit.extend', {})
  const actions = (
    <>
      <Button onClick={endVisit}>{t('shell.idle.end')}</Button>
      <Button appearance="primary" data-autofocus onClick={extend}>
        {t('shell.idle.more')}
      </Button>
    </>
  )
  return (
    <Modal alert urgent title={t('shell.idle.title')} actions={actions} onDismiss={extend}>
      <Countdown endsAtMs={endsAtMs} />
      <p data-idle-warning data-impersonal>
        {t('shell.idle.reason')}
      </p>
    </Modal>
  )
}
