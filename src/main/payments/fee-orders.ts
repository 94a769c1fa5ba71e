// A non-debited fee has no debt on record, and the same kind and sum can rightly be paid many times. Only the details
// that the payer types, such as the number of a court file, tell one payment from another.
import { fail, ok, type Result } from '../../shared/result'
import { foldForSearch } from '../../shared/text'
import { feeRequest, fetchFeeKinds, fetchFeesPaid, type AssumedPaths, type Fee } from '../backend/fines-and-fees'
import type { HistoryRow } from '../backend/payment-history'
import { asSimilar, bookingOf, hasNewRow, lookUpPayments, recentPayment, type Order, type Payer } from './order'

/** Details without their case, diacritics and punctuation. */
const wordsOf = (text: string) => (foldForSearch(text).match(/\p{L}+|\d+/gu) ?? []).join(' ')
/** "Dosar nr. 012/2026" and "12/2026" probably name the same file. */
const numbersOf = (words: string) => (words.match(/[1-9]\d*/g) ?? []).join(' ')

const mayMeanTheSame = (a: string, b: string) =>
  a === '' || b === '' || a === b || (numbersOf(a) !== '' && numbersOf(a) === numbersOf(b))

/** What a history row says after the fee's name; empty if it says nothing, or is worded in another way. */
function detailsOf({ lines }: HistoryRow, feeName: string) {
  const [said, name] = [wordsOf(lines[0]?.name ?? ''), wordsOf(feeName)]
  return said.startsWith(`${name} `) ? said.slice(name.length + 1) : ''
}

function identitiesOf(kindAndSum: unknown[], details: string) {
  const withoutDetails = JSON.stringify(['fee', ...kindAndSum])
  return {
    withoutDetails,
    exact: details === '' ? withoutDetails : JSON.stringify(['fee', ...kindAndSum, details]),
    byNumbers: JSON.stringify(['fee-numbers', ...kindAndSum, numbersOf(details) || details]),
    anyDetails: JSON.stringify(['fee-any', ...kindAndSum]),
  }
}

export async function draftFee(payer: Payer, paths: AssumedPaths, fee: Fee): Promise<Result<Order>> {
  const { api, account, journal } = payer
  const readPaid = () => fetchFeesPaid(api, paths, fee.kindId)
  const [kinds, paid] = await Promise.all([fetchFeeKinds(api, paths), readPaid()])
  if (!kinds.ok) return kinds
  if (!paid.ok) return paid
  const kind = kinds.value.find(({ id }) => id === fee.kindId)
  if (!kind) return fail('invalid-input')

  const amountBani = kind.fixedBani ?? fee.amountBani
  const details = wordsOf(fee.details)
  const { exact, byNumbers, anyDetails, withoutDetails } = identitiesOf([account, kind.id, amountBani], details)
  const { seen, sentAs } = await lookUpPayments(payer)

  const ofThisSum = (rows: HistoryRow[]) =>
    rows.filter(({ totalBani, isSumUnknown }) => isSumUnknown || totalBani === amountBani)
  const rowsBefore = ofThisSum(paid.value)
  const rowsLikeThis = rowsBefore.filter((row) => mayMeanTheSame(detailsOf(row, kind.name), details))
  const draftedAtMs = journal.nowMs()
  const sameFee = sentAs([exact], rowsLikeThis)
  const similar = sentAs([details === '' ? anyDetails : byNumbers, withoutDetails], rowsLikeThis)
  const earlier = sameFee ?? recentPayment(rowsLikeThis, draftedAtMs) ?? asSimilar(similar)

  // While a payment for another file awaits booking, a new row that names no file could be that one.
  const sameSum = sentAs([anyDetails, withoutDetails], rowsBefore)
  const isAnotherPending = sameSum !== null && sameSum.atMs !== sameFee?.atMs
  const isForThisFee = (row: HistoryRow) => {
    const named = detailsOf(row, kind.name)
    return named === '' ? !isAnotherPending : named === details
  }

  return ok({
    kind: 'order',
    lines: [{ name: kind.name, detail: fee.details, amountBani, earlier }],
    seen,
    identities: [exact, byNumbers, anyDetails],
    request: feeRequest(paths, { ...fee, amountBani }),
    async booking() {
      const after = await readPaid()
      const rowsAfter = after.ok ? ofThisSum(after.value).filter(isForThisFee) : []
      return bookingOf([{ earlier, isBooked: hasNewRow(rowsBefore.filter(isForThisFee), rowsAfter, draftedAtMs) }])
    },
  })
}
