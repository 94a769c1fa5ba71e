// When the year's taxes on buildings, land and vehicles fall due. Only days are known here, never sums.
import type { Wording } from './guide'
import type { Day } from './office'

/** A day counts only in its own year, so a calendar that nobody has renewed gives way to the law's. */
export interface TaxCalendar {
  dueDates: Day[]
  /** False where the council grants no discount. */
  discountUntil?: Day | false
  /** The office's own words on this year's sums. */
  explanation?: Wording
}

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
