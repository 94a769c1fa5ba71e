// How the day of the year changes a bill. Whatever the date, a bill's current part is the tax of that date's year.
import { timestamp } from '../format'
import type { Store } from '../store'
import type { Bill, Calendar } from '../store/records'

const DISCOUNT_PERCENT = 10
const MONTHLY_CHARGE_PERCENT = 1
/** A tax of this much or less is all due on the first date. */
const SMALL_TAX_BANI = 50_00

const monthOf = (monthDay: string) => Number(monthDay.slice(0, 2))
const dayOf = (monthDay: string) => Number(monthDay.slice(3))

/** A month counts from its first day. After a month's last day, such as 30 September, the months are whole ones. */
function startedMonths(due: string, today: string): number {
  const endsMonth = dayOf(due) >= new Date(Date.UTC(2001, monthOf(due), 0)).getUTCDate()
  return monthOf(today) - monthOf(due) + (!endsMonth && dayOf(today) > dayOf(due) ? 1 : 0)
}

function lateChargesBani({ currentBani, arrearsBani }: Bill, { dueDates: [first, second] }: Calendar, today: string) {
  const secondHalfBani = currentBani > SMALL_TAX_BANI ? Math.floor(currentBani / 2) : 0
  const baniMonths =
    (currentBani - secondHalfBani) * Math.max(0, startedMonths(first, today)) +
    secondHalfBani * Math.max(0, startedMonths(second, today)) +
    // Arrears are last year's second half.
    arrearsBani * (12 + startedMonths(second, today))
  return Math.round((baniMonths * MONTHLY_CHARGE_PERCENT) / 100)
}

/** `today` is `MM-DD`. */
function billOn(bill: Bill, calendar: Calendar, today: string): Bill {
  const earnedBani = bill.arrearsBani > 0 ? 0 : Math.round((bill.currentBani * DISCOUNT_PERCENT) / 100)
  const discountBani = today > calendar.discountUntil ? 0 : bill.yearly ? earnedBani : bill.discountBani
  return { ...bill, discountBani, ...(bill.yearly && { lateChargesBani: lateChargesBani(bill, calendar, today) }) }
}

/** An account's bills as they stand today. Without a calendar they are as they were stored. */
export function billsDue(store: Store, accountId: number): Bill[] {
  const bills = store.bills.ownedBy(accountId)
  const calendar = store.calendar.get()
  const today = timestamp(store.now()).slice(5, 10)
  return calendar ? bills.map((bill) => billOn(bill, calendar, today)) : bills
}
