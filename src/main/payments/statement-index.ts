// A company can have thousands of bills, so each question about one bill is answered from a table, not by a search.
import type { Bill } from '../../shared/payments/bills'
import { foldForSearch } from '../../shared/text'
import { newestFirst, type HistoryRow } from '../backend/payment-history'
import type { Statement } from '../backend/statement'

const keyOf = (...parts: unknown[]) => JSON.stringify(parts)
const nameKey = ({ description, plate }: Bill) => keyOf(description, plate)
const contentKey = ({ description, plate, parkingPlace, dueBani }: Bill) =>
  keyOf(description, plate, parkingPlace, dueBani)

/** Every history line is also filed under this, for bills that have no plate. */
const ANY_PLATE = null

function counter(bills: Bill[], key: (bill: Bill) => string) {
  const groups = Map.groupBy(bills, key)
  return (bill: Bill) => groups.get(key(bill))?.length ?? 0
}

/** History lines carry no bill id, so they are matched by name, sum and plate. A missing sum or plate matches any. */
function historyFinder(history: HistoryRow[]) {
  const rowsByLine = new Map<string, Set<HistoryRow>>()
  for (const row of history) {
    for (const line of row.lines) {
      for (const plate of [foldForSearch(line.plate), ANY_PLATE]) {
        const key = keyOf(foldForSearch(line.name), line.isSumUnknown ? null : line.amountBani, plate)
        rowsByLine.set(key, (rowsByLine.get(key) ?? new Set<HistoryRow>()).add(row))
      }
    }
  }

  function find({ description, dueBani, plate }: Bill) {
    const name = foldForSearch(description)
    const plates = plate === '' ? [ANY_PLATE] : [foldForSearch(plate), '']
    const keys = [dueBani, null].flatMap((amountBani) => plates.map((one) => keyOf(name, amountBani, one)))
    return newestFirst([...new Set(keys.flatMap((key) => [...(rowsByLine.get(key) ?? [])]))])
  }

  const found = new Map<string, HistoryRow[]>()
  return (bill: Bill) => {
    const key = keyOf(bill.description, bill.dueBani, bill.plate)
    const rows = found.get(key) ?? find(bill)
    found.set(key, rows)
    return rows
  }
}

export type StatementIndex = ReturnType<typeof indexStatement>

export function indexStatement({ bills: onRecord, history, fullyRead }: Statement) {
  const bills = onRecord.map(({ bill }) => bill)
  const ids = new Set(bills.map(({ id }) => id))
  return {
    has: (bill: Bill) => ids.has(bill.id),
    hasWholeListOf: (bill: Bill) => fullyRead.includes(bill.category),
    /** How many bills have its name and plate, itself included. */
    countSameName: counter(bills, nameKey),
    /** How many bills differ from it in their id at most, itself included. */
    countIdentical: counter(bills, contentKey),
    /** The past payments with a line that looks like the bill, newest first. */
    paymentsLike: historyFinder(history),
  }
}
