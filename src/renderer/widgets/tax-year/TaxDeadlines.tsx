import { CalendarLtrRegular } from '@fluentui/react-icons'
import { useTranslation } from 'react-i18next'
import { taxYearOn } from '../../../shared/tax-year'
import { useOffice, useToday } from '../../platform/office'
import { useDayInWords } from '../office/day-in-words'
import styles from './tax-year.module.css'

/** When this year's taxes fall due, and until when the discount holds, as they stand today. */
export function useTaxDeadlines() {
  const { t } = useTranslation()
  const { short, list } = useDayInWords()
  const { year, passed, ahead, discount } = taxYearOn(useToday().date, useOffice().calendar)
  const stage = passed.length === 0 ? 'ahead' : ahead.length === 0 ? 'passed' : 'between'
  const days = { year, passed: list(passed), ahead: list(ahead) }
  const due = t(`office.taxYear.due.${stage}`, { ...days, count: (stage === 'ahead' ? ahead : passed).length })
  if (!discount) return due
  return `${due} ${t(`office.taxYear.discount.${discount.hasPassed ? 'passed' : 'ahead'}`, { day: short(discount.until) })}`
}

export function TaxDeadlines() {
  return (
    <p className={styles.deadlines}>
      <CalendarLtrRegular />
      {useTaxDeadlines()}
    </p>
  )
}
