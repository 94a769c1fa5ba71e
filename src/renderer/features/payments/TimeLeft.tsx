import { useEffect, useState } from 'react'
import { useTranslation } from 'react-i18next'

/** Only shows the time limit. Main enforces it. */
export function TimeLeft({ limitSeconds }: { limitSeconds: number }) {
  const { t } = useTranslation()
  const [minutesGone, setMinutesGone] = useState(0)
  useEffect(() => {
    const timer = setInterval(() => setMinutesGone((minutes) => minutes + 1), 60_000)
    return () => clearInterval(timer)
  }, [])
  return <span>{t('payments.minutesLeft', { count: Math.max(1, Math.ceil(limitSeconds / 60) - minutesGone) })}</span>
}
