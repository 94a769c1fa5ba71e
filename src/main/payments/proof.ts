import { accountName } from '../../shared/account-name'
import type { HeldDocument } from '../../shared/contract/documents'
import type { ProofWording } from '../../shared/contract/payments'
import { displayDateTime } from '../../shared/dates'
import { formatLei, type Bani } from '../../shared/money'
import type { PastLine } from '../../shared/payments/payment'
import { fail, type Result } from '../../shared/result'
import { renderSlip } from '../papers/pdf'
import { holdDocument } from '../visit/documents'
import type { Visit } from '../visit/visit'

interface Proven {
  date: string | number
  method: string
  status: 'paid' | 'accepted'
  lines: PastLine[]
  totalBani: Bani
}

export async function holdProof(visit: Visit, wording: ProofWording, proven: Proven): Promise<Result<HeldDocument>> {
  const { citizen } = visit.session
  if (!citizen) return fail('signed-out')
  const facts = [
    { label: wording.date, value: displayDateTime(proven.date) },
    { label: wording.payer, value: citizen.companyName || accountName(citizen) },
    { label: wording.taxId, value: citizen.taxId },
    { label: wording.method, value: proven.method },
    { label: wording.status, value: wording[proven.status] },
  ]
  const bytes = await renderSlip({
    office: wording.office,
    title: wording.title,
    facts: facts.filter(({ value }) => value !== ''),
    lines: proven.lines.map(({ name, detail, amountBani }) => ({
      label: detail ? `${name} (${detail})` : name,
      amount: amountBani === null ? '–' : formatLei(amountBani),
    })),
    total: { label: wording.total, amount: formatLei(proven.totalBani) },
    notes: [wording.note],
  })
  return holdDocument(visit, { name: wording.title, bytes })
}
