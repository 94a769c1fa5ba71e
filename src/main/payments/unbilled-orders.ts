// Fines and non-debited fees: the payer names the sum, and the backend may know nothing of them yet.
import type { EarlierPayment } from '../../shared/payments/bills'
import { fail, ok, type Result } from '../../shared/result'
import * as backend from '../backend/fines-and-fees'
import type { AssumedPaths, Fee, Fine } from '../backend/fines-and-fees'
import { joinDetails, type HistoryRow } from '../backend/payment-history'
import { asSimilar, fineSumIdentity, hasNewRow, recentPayment, type Order, type Payer } from './order'

const PAID_AT_OFFICE: EarlierPayment = { source: 'office', atMs: null }

export async function draftFine(payer: Payer, paths: AssumedPaths, fine: Fine): Promise<Result<Order>> {
  const { api, journal } = payer
  const [kinds, record] = await Promise.all([backend.fetchFineKinds(api, paths), backend.findFine(api, paths, fine)])
  if (!kinds.ok) return kinds
  if (!record.ok) return record
  const kind = kinds.value.find(({ id }) => id === fine.kindId)
  if (!kind) return fail('invalid-input')

  // Without the account: two members of a family may each try to pay the same fine.
  const identity = JSON.stringify(['fine', fine.series, fine.number.replace(/^0+/, '')])
  const wasPaid = record.value.status === 'paid'
  const sentBefore = await journal.lookUp()
  const earlier = wasPaid
    ? PAID_AT_OFFICE
    : (sentBefore(identity) ?? asSimilar(sentBefore(fineSumIdentity(payer, 'bill', fine.amountBani))))
  const detail = joinDetails(`${fine.series} ${fine.number}`, fine.issuer, fine.date.split('-').reverse().join('/'))
  return ok({
    kind: 'order',
    lines: [{ name: kind.name, detail, amountBani: fine.amountBani, earlier }],
    identities: [identity, fineSumIdentity(payer, 'report', fine.amountBani)],
    request: backend.fineRequest(paths, fine),
    async isBooked() {
      // The office will then show it as paid, whatever becomes of this payment.
      if (wasPaid || earlier?.source === 'accepted') return false
      const after = await backend.findFine(api, paths, fine)
      return after.ok && after.value.status === 'paid'
    },
  })
}

export async function draftFee(payer: Payer, paths: AssumedPaths, fee: Fee): Promise<Result<Order>> {
  const { api, account, journal } = payer
  const readPaid = () => backend.fetchFeesPaid(api, paths, fee.kindId)
  const [kinds, paid] = await Promise.all([backend.fetchFeeKinds(api, paths), readPaid()])
  if (!kinds.ok) return kinds
  if (!paid.ok) return paid
  const kind = kinds.value.find(({ id }) => id === fee.kindId)
  if (!kind) return fail('invalid-input')

  const amountBani = kind.fixedBani ?? fee.amountBani
  const ofThisSum = (rows: HistoryRow[]) => rows.filter(({ totalBani }) => totalBani === amountBani)
  const identity = JSON.stringify(['fee', account, kind.id, amountBani])
  const sentBefore = (await journal.lookUp())(identity)
  const draftedAtMs = payer.nowMs()
  const earlier = sentBefore ?? recentPayment(ofThisSum(paid.value), draftedAtMs)
  return ok({
    kind: 'order',
    lines: [{ name: kind.name, detail: fee.details, amountBani, earlier }],
    identities: [identity],
    request: backend.feeRequest(paths, { ...fee, amountBani }),
    async isBooked() {
      // The same fee can rightly be paid twice, and a new row could then be the booking of the first.
      if (sentBefore) return false
      const after = await readPaid()
      return after.ok && hasNewRow(ofThisSum(paid.value), ofThisSum(after.value), draftedAtMs)
    },
  })
}
