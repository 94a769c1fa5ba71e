// A fine paid from its report: the payer names the sum, and the office may not have the fine on record yet.
import type { FineRecord, FineReport } from '../../shared/contract/payments'
import type { EarlierPayment } from '../../shared/payments/bills'
import { sumBani } from '../../shared/money'
import { fail, ok, type Result } from '../../shared/result'
import { foldForSearch } from '../../shared/text'
import { fetchFineKinds, findFine, fineRequest, type AssumedPaths, type Fine } from '../backend/fines-and-fees'
import { joinDetails } from '../backend/payment-history'
import { asSimilar, bookingOf, fineSumIdentity, lookUpPayments, type Order, type Payer } from './order'

const PAID_AT_OFFICE: EarlierPayment = { source: 'office', atMs: null }

interface KnownFine {
  /** In the office's spelling. */
  number: string
  record: FineRecord
}

const withoutLeadingZeros = (number: string) => number.replace(/^0+(?=\d)/, '')

/**
 * Without the account, since two members of a family may each try to pay the same fine. The first is how it is
 * recorded. The others are how version 1 of the journal may have it, which kept diacritics as they were typed.
 */
function identitiesOf({ series, number }: FineReport): [string, ...string[]] {
  const identity = (spelled: string) => JSON.stringify(['fine', spelled, number.replace(/^0+/, '')])
  const withCedillas = series.replaceAll('Ș', '\u015E').replaceAll('Ț', '\u0162')
  return [identity(foldForSearch(series).toUpperCase()), identity(series), identity(withCedillas)]
}

/**
 * The office may compare numbers as text, so it is asked both with and without the leading zeros that were typed.
 * A fine that it does not know is paid without them, so that every terminal finds the payment again however the
 * number is typed.
 */
async function findAtOffice(
  { api }: Payer,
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

/** What the office and the journal know of a fine. */
export async function lookUpFine(payer: Payer, paths: AssumedPaths, report: FineReport) {
  const [known, { seen, sentAs }] = await Promise.all([findAtOffice(payer, paths, report), lookUpPayments(payer)])
  if (!known.ok) return known
  const earlier = known.value.record.status === 'paid' ? PAID_AT_OFFICE : sentAs(identitiesOf(report))
  return ok({ ...known.value, earlier, seen, sentAs })
}

export async function draftFine(payer: Payer, paths: AssumedPaths, fine: Fine): Promise<Result<Order>> {
  const [kinds, known] = await Promise.all([fetchFineKinds(payer.api, paths), lookUpFine(payer, paths, fine)])
  if (!kinds.ok) return kinds
  if (!known.ok) return known
  const kind = kinds.value.find(({ id }) => id === fine.kindId)
  if (!kind) return fail('invalid-input')

  const { number, record, seen, sentAs } = known.value
  const { amountBani } = fine
  // The law lets a fine be settled at half for some days, while the bills list it whole.
  const sumsBani = [...new Set([amountBani, sumBani([amountBani, amountBani]), record.amountBani ?? amountBani])]
  const bySum = (way: 'report' | 'bill') => sumsBani.map((sum) => fineSumIdentity(payer, way, sum))
  const earlier = known.value.earlier ?? asSimilar(sentAs(bySum('bill')))
  const onRecordBani = record.amountBani === amountBani ? null : record.amountBani
  const detail = joinDetails(`${fine.series} ${fine.number}`, fine.issuer, fine.date.split('-').reverse().join('/'))
  const sent = { ...fine, number }
  return ok({
    kind: 'order',
    lines: [{ name: kind.name, detail, amountBani, earlier, ...(onRecordBani && { onRecordBani }) }],
    seen,
    identities: [identitiesOf(fine)[0], ...bySum('report')],
    request: fineRequest(paths, sent),
    async booking() {
      // A fine that showed as paid before says nothing about this payment.
      if (record.status === 'paid') return undefined
      const after = await findFine(payer.api, paths, sent)
      return bookingOf([{ earlier, isBooked: after.ok && after.value.status === 'paid' }])
    },
  })
}
