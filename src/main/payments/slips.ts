// The two slips about money: the proof of a payment, and what is due.
import { payerName } from '../../shared/account-name'
import type { HeldDocument } from '../../shared/contract/documents'
import type { Due, DueWording, ProofWording } from '../../shared/contract/payments'
import type { Citizen } from '../../shared/contract/session'
import { displayDateTime } from '../../shared/dates'
import { formatLei, type Bani } from '../../shared/money'
import { isReportedPaid, totalOf, type DueBill } from '../../shared/payments/bills'
import type { PastLine } from '../../shared/payments/payment'
import { fail, type Result } from '../../shared/result'
import { joinDetails } from '../backend/payment-history'
import { holdSlip } from '../papers/documents'
import type { Visit } from '../visit/visit'

interface Issued {
  terminalName: string
  date: string | number
}

interface Proven extends Issued {
  /** The terminal's own, for a payment made in this visit. */
  reference?: string
  /** The backend's number for a row of its history, where it gives one. */
  officeNumber?: string
  method: string
  status: 'paid' | 'accepted'
  lines: PastLine[]
  totalBani: Bani
}

const withDetail = (name: string, detail: string) => (detail ? `${name} (${detail})` : name)

const whoAndWhen = (citizen: Citizen, wording: Record<'date' | 'payer' | 'taxId', string>, { date }: Issued) => [
  { label: wording.date, value: displayDateTime(date) },
  { label: wording.payer, value: payerName(citizen) },
  { label: wording.taxId, value: citizen.taxId },
]

/** Only a booked payment gets a proof. Until then the slip says what was reported. */
export async function holdProof(visit: Visit, wording: ProofWording, proven: Proven): Promise<Result<HeldDocument>> {
  const { citizen } = visit.session
  if (!citizen) return fail('signed-out')
  const { title, status, note } = wording[proven.status]
  return holdSlip(visit, title, {
    office: wording.office,
    title,
    facts: [
      ...(proven.reference ? [{ label: wording.reference, value: proven.reference }] : []),
      ...(proven.officeNumber ? [{ label: wording.officeNumber, value: proven.officeNumber }] : []),
      ...whoAndWhen(citizen, wording, proven),
      { label: wording.method, value: proven.method },
      { label: wording.status, value: status },
      { label: wording.terminal, value: proven.terminalName },
    ],
    lines: proven.lines.map(({ name, detail, amountBani, isSumUnknown }) => ({
      label: withDetail(name, detail),
      amount: isSumUnknown ? '–' : formatLei(amountBani),
    })),
    total: { label: wording.total, amount: formatLei(proven.totalBani) },
    notes: [note],
  })
}

/** The total is the office's. What may be paid already is listed above it, or the cash desk would take it again. */
export async function holdDueSlip(visit: Visit, wording: DueWording, due: Due & Issued): Promise<Result<HeldDocument>> {
  const { citizen } = visit.session
  if (!citizen) return fail('signed-out')
  const { bills } = due
  const nameOf = (bill: DueBill) => withDetail(bill.description, joinDetails(bill.plate, bill.parkingPlace))
  const listed = (some: DueBill[]) => some.map((bill) => `${nameOf(bill)}: ${formatLei(bill.dueBani)}`)

  return holdSlip(visit, wording.title, {
    office: wording.office,
    title: wording.title,
    facts: [...whoAndWhen(citizen, wording, due), { label: wording.terminal, value: due.terminalName }],
    lists: [
      { title: wording.reportedPaid, items: listed(bills.filter(isReportedPaid)) },
      { title: wording.maybePaid, items: listed(bills.filter((bill) => bill.earlier && !isReportedPaid(bill))) },
    ],
    lines: bills.map((bill) => ({ label: nameOf(bill), amount: formatLei(bill.dueBani) })),
    total: { label: wording.total, amount: formatLei(totalOf(bills)) },
    notes: [...(due.isIncomplete ? [wording.incomplete] : []), wording.deadlines, wording.note],
  })
}
