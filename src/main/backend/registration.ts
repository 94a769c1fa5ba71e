import { z } from 'zod'
import type { Applicant, CodeAddressee, EnrolledDetails, TaxIdStanding } from '../../shared/contract/registration'
import type { Failure } from '../../shared/result'
import { phoneParts } from '../../shared/values'
import { isCompanyId } from '../../shared/values/cnp-or-cui'
import type { Api } from './api'
import type { FileRecord } from './files'
import { flag, id, successOnly, text } from './wire'

const REGISTER_PATH = '/api/cetatean-register'

export interface Enrolment {
  id: string
  taxId: string
}

/** Ids are read as text, and go back as the numbers that they were. */
const wireId = (value: string) => (/^[1-9]\d{0,14}$/.test(value) ? Number(value) : value)

// The answer also has an `id`, but that is a ticket's, and cannot be used to confirm the account.
const newAccount = z
  .object({ id_cet: id, phone_no: text })
  .transform((data) => ({ citizenId: data.id_cet, phone: data.phone_no }))

function wireApplicant(taxId: string, applicant: Applicant) {
  return {
    nume: applicant.surname,
    prenume: applicant.firstName,
    cnp: Number(taxId),
    f_nume: isCompanyId(taxId) ? applicant.companyName : '',
    email: applicant.email,
    telefon: applicant.phone,
    phone: phoneParts(applicant.phone),
    password: applicant.newPassword.password,
    password_confirmation: applicant.newPassword.confirmation,
    termeni_conditii: applicant.termsAccepted,
  }
}

/** The payload and the answer are assumed, so no failure of this call may stand in the way of registering. */
export async function checkTaxId(api: Api, taxId: string): Promise<TaxIdStanding> {
  const answer = await api.post(
    '/api/cetatean-register-check-cnp',
    { cnp_cui: Number(taxId) },
    z.object({ registered: flag, inrolat: flag }),
  )
  if (!answer.ok) return 'unknown'
  if (answer.value.registered) return 'registered'
  return answer.value.inrolat ? 'enrolled' : 'free'
}

export function register(api: Api, taxId: string, applicant: Applicant, [idCard, certificate]: FileRecord[]) {
  const source = (file?: FileRecord) => (file ? JSON.stringify([file]) : '')
  const papers = { file_ci_source: source(idCard), file_cui_source: source(certificate), file_ci: '', file_cui: '' }
  return api.commit(REGISTER_PATH, { ...wireApplicant(taxId, applicant), ...papers }, newAccount)
}

const enrolled = z
  .object({ id_inrolare: id, nume: text, prenume: text, telefon: text, email: text, f_nume: text, f_reg_com: text })
  .transform((data): { enrolmentId: string; details: EnrolledDetails } => ({
    enrolmentId: data.id_inrolare,
    details: {
      surname: data.nume,
      firstName: data.prenume,
      email: data.email,
      phone: data.telefon,
      companyName: data.f_nume,
      tradeRegister: data.f_reg_com,
    },
  }))

export const checkPin = (api: Api, taxId: string, pin: string) =>
  api.post('/api/auth/check-pin-register', { cnp_cui: Number(taxId), pin }, enrolled)

/** The payload and the answer are assumed. */
export function requestPin(api: Api, taxId: string) {
  const codeSent = z.object({ phone: text }).catch({ phone: '' })
  return api.commit('/api/cetatean-reset-pin-code-inrolare', { cnp_cui: Number(taxId) }, codeSent)
}

/**
 * Whether the backend seems to lack the call. A commit fails as `unexpected` only when it was refused with no reason
 * given, so in both cases nothing was done and it is safe to try another call.
 */
const isUnknownCall = (failure: Failure) =>
  failure.kind === 'unexpected' || (failure.kind === 'rejected' && [404, 405].includes(failure.status))

export async function activate(api: Api, enrolment: Enrolment, applicant: Applicant, tradeRegister: string) {
  const payload = {
    ...wireApplicant(enrolment.taxId, applicant),
    f_reg_com: isCompanyId(enrolment.taxId) ? tradeRegister : '',
    id_inrolare: wireId(enrolment.id),
  }
  const answer = await api.commit('/api/cetatean-register-inrolat', payload, newAccount)
  // An older backend lacks that call, and takes the same payload at the ordinary registration call.
  return !answer.ok && isUnknownCall(answer.failure) ? api.commit(REGISTER_PATH, payload, newAccount) : answer
}

const wireAddressee = ({ citizenId, channel }: CodeAddressee) => ({ id: wireId(citizenId), format: channel })

export const resendCode = (api: Api, addressee: CodeAddressee) =>
  api.commit('/api/cetatean-resend-code', wireAddressee(addressee), successOnly)

export const confirmCode = (api: Api, addressee: CodeAddressee, code: string) =>
  api.commit('/api/cetatean-confirm-code', { ...wireAddressee(addressee), code }, successOnly)
