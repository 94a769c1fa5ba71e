import type { InputOf } from '../../shared/contract'
import type { Applicant, CodeAddressee, NewAccount } from '../../shared/contract/registration'
import { fail, mapResult, type Result } from '../../shared/result'
import { isCompanyId } from '../../shared/values/cnp-or-cui'
import type { FileRecord } from '../backend/files'
import * as backend from '../backend/registration'
import { oneRecordOf } from '../papers/attachments'
import type { Converter } from '../papers/converter'
import type { Journal } from '../sending/journal'
import { sendOnce } from '../sending/send-once'
import { perVisit, type Visit } from '../visit/visit'
import { findingOf } from './account-changes'

/** The enrolment's id stands in for the PIN at the next call, so the page never gets it. */
const activationOf = perVisit((): { enrolment?: backend.Enrolment } => ({}))

/** An account that was opened can be signed in to, which then asks for its code. */
function openAccount(
  journal: Journal,
  visit: Visit,
  taxId: string,
  applicant: Applicant,
  send: () => Promise<Result<NewAccount>>,
) {
  const {
    email,
    newPassword: { password },
  } = applicant
  visit.session.awaitCode({ by: 'email', identifier: email, password, remember: false })
  return sendOnce<NewAccount>(journal, visit, {
    of: 'change',
    about: [taxId, 'open account'],
    send,
    async find() {
      const trial = await visit.session.tryPassword({ email, taxId }, password)
      if (trial === 'refused') return 'absent'
      if (trial?.kind !== 'confirmation-needed' || trial.channel !== 'sms') return 'unknown'
      return { found: { citizenId: trial.citizenId, phone: trial.phone, wasFound: true } }
    },
  })
}

export const confirmCode = (journal: Journal, visit: Visit, addressee: CodeAddressee, code: string) =>
  sendOnce(journal, visit, {
    of: 'change',
    about: [addressee.citizenId, `confirm ${addressee.channel ?? 'sms'}`],
    send: () => backend.confirmCode(visit.api, addressee, code),
    async find() {
      const trial = await visit.session.tryAccountAwaitingCode()
      if (!trial || trial === 'refused') return 'unknown'
      // Once the phone is confirmed, the backend may go on to ask for the email.
      return findingOf(trial.kind === 'token' || trial.channel !== (addressee.channel ?? 'sms'))
    },
  })

export async function register(
  { converter, journal }: { converter: Converter; journal: Journal },
  visit: Visit,
  { taxId, idCardCopy, companyCertificate, ...applicant }: InputOf<'registration.register'>,
) {
  const isCompany = isCompanyId(taxId)
  const papers = isCompany ? [idCardCopy, companyCertificate] : [idCardCopy]
  if (papers.some((ids) => ids.length === 0) || (isCompany && applicant.companyName === ''))
    return fail('invalid-input')

  const files: FileRecord[] = []
  for (const ids of papers) {
    const record = await oneRecordOf(converter, visit, ids)
    if (!record.ok) return record
    files.push(...record.value)
  }
  return openAccount(journal, visit, taxId, applicant, () => backend.register(visit.api, taxId, applicant, files))
}

export async function checkPin(visit: Visit, taxId: string, pin: string) {
  const checked = await backend.checkPin(visit.api, taxId, pin)
  activationOf(visit).enrolment = checked.ok ? { id: checked.value.enrolmentId, taxId } : undefined
  return mapResult(checked, ({ details }) => details)
}

export function activate(
  journal: Journal,
  visit: Visit,
  { tradeRegister, ...applicant }: InputOf<'registration.activate'>,
) {
  const { enrolment } = activationOf(visit)
  if (!enrolment || (isCompanyId(enrolment.taxId) && applicant.companyName === '')) return fail('invalid-input')
  return openAccount(journal, visit, enrolment.taxId, applicant, () =>
    backend.activate(visit.api, enrolment, applicant, tradeRegister),
  )
}
