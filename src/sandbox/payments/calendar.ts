// How the day of the year changes a bill. Whatever the date, a bill's current part is the tax of that date's year.
import { DAY_MS, timestamp } from '../format'
import type { Store } from '../store'
import type { Bill, Calendar } from '../store/records'

const DISCOUNT_PERCENT = 10
const MONTHLY_CHARGE_PERCENT = 1
/** A tax of this much or less is all due on the first date. */
const SMALL_TAX_BANI = 50_00
const LAWFUL_DUE_DATES = ['03-31', '09-30']
const LAWFUL_DISCOUNT_UNTIL = '03-31'

/** A month counts from its first day. After a month's last day, such as 30 September, the months are whole ones. */
function startedMonths(dueDate: string, today: string): number {
  const [due, now] = [new Date(dueDate), new Date(today)]
  const months = (now.getUTCFullYear() - due.getUTCFullYear()) * 12 + now.getUTCMonth() - due.getUTCMonth()
  const endsMonth = new Date(due.getTime() + DAY_MS).getUTCDate() === 1
  return Math.max(0, months + (!endsMonth && now.getUTCDate() > due.getUTCDate() ? 1 : 0))
}

function dueDatesIn(year: number, { dueDates }: Calendar): string[] {
  const own = dueDates.filter((date) => date.startsWith(String(year))).sort()
  return own.length > 0 ? own : LAWFUL_DUE_DATES.map((day) => `${year}-${day}`)
}

function lateChargesBani({ currentBani, arrearsBani }: Bill, calendar: Calendar, today: string) {
  const year = Number(today.slice(0, 4))
  const instalments = dueDatesIn(year, calendar).slice(0, currentBani > SMALL_TAX_BANI ? undefined : 1)
  const parts = [
    ...instalments.map((due) => ({ due, bani: currentBani / instalments.length })),
    ...dueDatesIn(year - 1, calendar)
      .slice(-1)
      .map((due) => ({ due, bani: arrearsBani })),
  ]
  const baniMonths = parts.reduce((sum, { due, bani }) => sum + bani * startedMonths(due, today), 0)
  return Math.round((baniMonths * MONTHLY_CHARGE_PERCENT) / 100)
}

function isDiscountOpen({ discountUntil }: Calendar, today: string) {
  if (discountUntil === false) return false
  const year = today.slice(0, 4)
  return today <= (discountUntil?.startsWith(year) ? discountUntil : `${year}-${LAWFUL_DISCOUNT_UNTIL}`)
}

function billOn(bill: Bill, calendar: Calendar, today: string): Bill {
  const earnedBani = bill.arrearsBani > 0 ? 0 : Math.round((bill.currentBani * DISCOUNT_PERCENT) / 100)
  const offeredBani = bill.yearly ? earnedBani : bill.discountBani
  return {
    ...bill,
    discountBani: isDiscountOpen(calendar, today) ? offeredBani : 0,
    lateChargesBani: bill.yearly ? lateChargesBani(bill, calendar, today) : bill.lateChargesBani,
  }
}

/** An account's bills as they stand today. Without a calendar they are as they were stored. */
export function billsDue(store: Store, accountId: number): Bill[] {
  const bills = store.bills.ownedBy(accountId)
  const calendar = store.calendar.get()
  const today = timestamp(store.now()).slice(0, 10)
  return calendar ? bills.map((bill) => billOn(bill, calendar, today)) : bills
}
