import { useEffect, useState } from 'react'
import { useTranslation } from 'react-i18next'

function Countdown({ fromSeconds }: { fromSeconds: number }) {
  const { t } = useTranslation()
  const [minutesGone, setMinutesGone] = useState(0)
  useEffect(() => {
    const timer = setInterval(() => setMinutesGone((minutes) => minutes + 1), 60_000)
    return () => clearInterval(timer)
  }, [])
  return <span>{t('payments.minutesLeft', { count: Math.max(1, Math.round(fromSeconds / 60) - minutesGone) })}</span>
}

/** Counts down from what main last said. Main enforces the limit. */
export const TimeLeft = ({ secondsLeft }: { secondsLeft: number }) => (
  <Countdown key={secondsLeft} fromSeconds={secondsLeft} />
)
