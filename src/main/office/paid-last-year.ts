import type { PaidLastYear } from '../../shared/contract/office'
import { inBucharest } from '../../shared/dates'
import type { Day } from '../../shared/office'
import { foldForSearch } from '../../shared/text'
import type { Statement } from '../backend/statement'

const keyOf = (...names: string[]) => JSON.stringify(names.map(foldForSearch))
const hasOne = (group: unknown[] | undefined) => group?.length === 1

/**
 * The history does not say which bill a line paid. So a line counts only if its name, plate and parking place are the
 * bill's, and nothing else goes by them: no second bill, and no second line of the same payment.
 */
export function paidLastYear({ bills, history, isIncomplete }: Statement, today: Day): PaidLastYear {
  if (isIncomplete) return {}
  const lastYear = Number(today.slice(0, 4)) - 1
  const lines = history
    .filter(({ atMs }) => atMs > 0 && inBucharest(atMs).year === lastYear)
    .toReversed()
    .flatMap((payment) => payment.lines.map((line) => ({ ...line, payment })))
  const linesByKey = Map.groupBy(lines, ({ name, plate, parkingPlace }) => keyOf(name, plate, parkingPlace))
  const billsByKey = Map.groupBy(bills, ({ bill }) => keyOf(bill.description, bill.plate, bill.parkingPlace))

  const found: PaidLastYear = {}
  for (const [key, sameBills] of billsByKey) {
    const [same, bill] = [linesByKey.get(key), sameBills[0]?.bill]
    if (!same || !bill?.description || !hasOne(sameBills) || same.some(({ isSumUnknown }) => isSumUnknown)) continue
    if (![...Map.groupBy(same, ({ payment }) => payment).values()].every(hasOne)) continue
    found[bill.id] = same.map(({ amountBani, payment }) => ({ amountBani, date: payment.date }))
  }
  return found
}
