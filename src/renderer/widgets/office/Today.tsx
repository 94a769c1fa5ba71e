import { useTranslation } from 'react-i18next'
import { useToday } from '../../platform/office'
import { Notice } from '../../ui/Notice'
import { useSay } from '../errands/use-guide'
import { useDayInWords } from './day-in-words'
import styles from './office.module.css'

/** Such as "Joi, 14 ianuarie 2027". */
export function useTodayInWords() {
  const words = useDayInWords().full(useToday().date)
  return words.charAt(0).toUpperCase() + words.slice(1)
}

export function ClosedToday() {
  const { t } = useTranslation()
  const say = useSay()
  const { closed } = useToday()
  if (!closed) return null
  return (
    <Notice tone="warning" title={t('office.closedToday')}>
      {closed.reason && say(closed.reason)}
    </Notice>
  )
}

/** Whether the counters are closed, and the office's notices for today. On most days it draws nothing. */
export function TodaysNotices() {
  const say = useSay()
  return (
    <>
      <ClosedToday />
      {useToday().notices.map((text, index) => (
        <Notice key={index}>
          <p className={styles.ownWords}>{say(text)}</p>
        </Notice>
      ))}
    </>
  )
}
