// A non-debited fee has no debt on record, and the same kind and sum can rightly be paid many times. Only the details
// that the payer types, such as the number of a court file, tell one payment from another.
import type { EarlierPayment } from '../../shared/payments/bills'
import { fail, ok, type Result } from '../../shared/result'
import { foldForSearch } from '../../shared/text'
import { feeRequest, fetchFeeKinds, fetchFeesPaid, type AssumedPaths, type Fee } from '../backend/fines-and-fees'
import type { HistoryRow } from '../backend/payment-history'
import { asSimilar, hasNewRow, recentPayment, type Order, type Payer } from './order'

/** The backend's clock is read to the second, and so are the history's dates. */
const CLOCK_SLACK_MS = 2000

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
  // The first release recorded a fee under this identity alone, without its details. Its journal entries must still
  // give a warning.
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
  const identities = identitiesOf([account, kind.id, amountBani], details)
  const sentBefore = await journal.lookUp()
  const sameFee = sentBefore(identities.exact)
  const sameSum = sentBefore(identities.anyDetails) ?? sentBefore(identities.withoutDetails)
  const similar = details === '' ? sameSum : (sentBefore(identities.byNumbers) ?? sentBefore(identities.withoutDetails))

  const ofThisSum = (rows: HistoryRow[]) =>
    rows.filter(({ totalBani, isSumUnknown }) => isSumUnknown || totalBani === amountBani)
  const rowsBefore = ofThisSum(paid.value)
  const rowsLikeThis = rowsBefore.filter((row) => mayMeanTheSame(detailsOf(row, kind.name), details))
  const draftedAtMs = payer.nowMs()
  const earlier = sameFee ?? recentPayment(rowsLikeThis, draftedAtMs) ?? asSimilar(similar)

  const awaitsBooking = (sent: EarlierPayment | null) =>
    sent !== null && !rowsBefore.some(({ atMs }) => atMs >= (sent.atMs ?? 0) - CLOCK_SLACK_MS)
  // While a payment for another file awaits booking, a new row that names no file could be that one.
  const isAnotherPending = awaitsBooking(sameSum) && sameSum?.atMs !== sameFee?.atMs
  const isForThisFee = (row: HistoryRow) => {
    const named = detailsOf(row, kind.name)
    return named === '' ? !isAnotherPending : named === details
  }

  return ok({
    kind: 'order',
    lines: [{ name: kind.name, detail: fee.details, amountBani, earlier }],
    identities: [identities.exact, identities.byNumbers, identities.anyDetails],
    request: feeRequest(paths, { ...fee, amountBani }),
    async isBooked() {
      // An earlier payment was accepted and will show as paid anyway, so seeing it paid says nothing about this one.
      if (sameFee?.source === 'accepted' && awaitsBooking(sameFee)) return false
      const after = await readPaid()
      if (!after.ok) return false
      return hasNewRow(rowsBefore.filter(isForThisFee), ofThisSum(after.value).filter(isForThisFee), draftedAtMs)
    },
  })
}
