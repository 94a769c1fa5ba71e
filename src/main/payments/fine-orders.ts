// A fine paid from its report: the payer names the sum, and the office may not have the fine on record yet.
import type { FineRecord, FineReport } from '../../shared/contract/payments'
import type { EarlierPayment } from '../../shared/payments/bills'
import { fail, ok, type Result } from '../../shared/result'
import type { Api } from '../backend/api'
import { fetchFineKinds, findFine, fineRequest, type AssumedPaths, type Fine } from '../backend/fines-and-fees'
import { joinDetails } from '../backend/payment-history'
import { asSimilar, fineSumIdentity, type Order, type Payer } from './order'

const PAID_AT_OFFICE: EarlierPayment = { source: 'office', atMs: null }

interface KnownFine {
  /** In the office's spelling. */
  number: string
  record: FineRecord
}

const withoutLeadingZeros = (number: string) => number.replace(/^0+(?=\d)/, '')

/**
 * The office may compare numbers as text, so it is asked both with and without the leading zeros that were typed.
 * A fine that it does not know is paid without them, so that every terminal finds the payment again however the
 * number is typed.
 */
export async function lookUpFine(
  api: Api,
  paths: AssumedPaths,
  { series, number: typed }: FineReport,
): Promise<Result<KnownFine>> {
  const found: KnownFine[] = []
  for (const number of new Set([withoutLeadingZeros(typed), typed])) {
    const record = await findFine(api, paths, { series, number })
    if (!record.ok) return record
    found.push({ number, record: record.value })
  }
  const [paid, unpaid] = ['paid', 'unpaid'].map((status) => found.find(({ record }) => record.status === status))
  const best = paid ?? unpaid ?? found[0]
  return best ? ok(best) : fail('unexpected')
}

export async function draftFine(payer: Payer, paths: AssumedPaths, fine: Fine): Promise<Result<Order>> {
  const { api, journal } = payer
  const [kinds, known] = await Promise.all([fetchFineKinds(api, paths), lookUpFine(api, paths, fine)])
  if (!kinds.ok) return kinds
  if (!known.ok) return known
  const kind = kinds.value.find(({ id }) => id === fine.kindId)
  if (!kind) return fail('invalid-input')

  // Without the account: two members of a family may each try to pay the same fine.
  const identity = JSON.stringify(['fine', fine.series, fine.number.replace(/^0+/, '')])
  const wasPaid = known.value.record.status === 'paid'
  const sentBefore = await journal.lookUp()
  const earlier = wasPaid
    ? PAID_AT_OFFICE
    : (sentBefore(identity) ?? asSimilar(sentBefore(fineSumIdentity(payer, 'bill', fine.amountBani))))
  const detail = joinDetails(`${fine.series} ${fine.number}`, fine.issuer, fine.date.split('-').reverse().join('/'))
  const sent = { ...fine, number: known.value.number }
  return ok({
    kind: 'order',
    lines: [{ name: kind.name, detail, amountBani: fine.amountBani, earlier }],
    identities: [identity, fineSumIdentity(payer, 'report', fine.amountBani)],
    request: fineRequest(paths, sent),
    async isBooked() {
      // After an earlier payment the fine shows as paid anyway, so seeing it paid says nothing about this one.
      if (wasPaid || earlier?.source === 'accepted') return false
      const after = await findFine(api, paths, sent)
      return after.ok && after.value.status === 'paid'
    },
  })
}
