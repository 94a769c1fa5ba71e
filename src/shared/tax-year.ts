// When the year's taxes on buildings, land and vehicles fall due. Only days are known here, never sums.
import type { Day, TaxCalendar } from './office'

const LAWFUL_DUE_DATES = ['03-31', '09-30']
const LAWFUL_DISCOUNT_UNTIL = '03-31'

export interface TaxYear {
  year: string
  /** The due dates, in order. One is still ahead on the day itself. */
  passed: Day[]
  ahead: Day[]
  discount: { until: Day; hasPassed: boolean } | null
}

export function taxYearOn(today: Day, { dueDates, discountUntil }: TaxCalendar): TaxYear {
  const year = today.slice(0, 4)
  const isThisYear = (day: Day) => day.startsWith(year)
  const own = [...new Set(dueDates.filter(isThisYear))].sort()
  const days = own.length > 0 ? own : LAWFUL_DUE_DATES.map((day) => `${year}-${day}`)
  const until = discountUntil && isThisYear(discountUntil) ? discountUntil : `${year}-${LAWFUL_DISCOUNT_UNTIL}`
  return {
    year,
    passed: days.filter((day) => day < today),
    ahead: days.filter((day) => day >= today),
    discount: discountUntil === false ? null : { until, hasPassed: until < today },
  }
}
