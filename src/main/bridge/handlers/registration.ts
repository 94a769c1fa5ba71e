import type { registrationMethods } from '../../../shared/contract/registration'
import { fail, mapResult, ok } from '../../../shared/result'
import { isCompanyId } from '../../../shared/values/cnp-or-cui'
import * as backend from '../../backend/registration'
import { fileRecordsOf } from '../../visit/attachments'
import { perVisit } from '../../visit/visit'
import type { HandlersOf } from '../gate'

/** The enrolment's id stands in for the PIN at the next call, so the page never gets it. */
const activationOf = perVisit((): { enrolment?: backend.Enrolment } => ({}))

export const registrationHandlers = (): HandlersOf<typeof registrationMethods> => ({
  'registration.checkTaxId': async ({ taxId }, { api }) => ok(await backend.checkTaxId(api, taxId)),

  'registration.register': ({ taxId, idCardCopy, companyCertificate, ...applicant }, visit) => {
    const papers = [idCardCopy]
    if (isCompanyId(taxId)) {
      if (!companyCertificate || applicant.companyName === '') return fail('invalid-input')
      papers.push(companyCertificate)
    }
    const files = fileRecordsOf(visit, papers)
    return files.ok ? backend.register(visit.api, taxId, applicant, files.value) : files
  },

  'registration.checkPin': async ({ taxId, pin }, visit) => {
    const checked = await backend.checkPin(visit.api, taxId, pin)
    activationOf(visit).enrolment = checked.ok ? { id: checked.value.enrolmentId, taxId } : undefined
    return mapResult(checked, ({ details }) => details)
  },

  'registration.requestPin': ({ taxId }, { api }) => backend.requestPin(api, taxId),

  'registration.activate': ({ tradeRegister, ...applicant }, visit) => {
    const { enrolment } = activationOf(visit)
    if (!enrolment || (isCompanyId(enrolment.taxId) && applicant.companyName === '')) return fail('invalid-input')
    return backend.activate(visit.api, enrolment, applicant, tradeRegister)
  },

  'registration.resendCode': (addressee, { api }) => backend.resendCode(api, addressee),
  'registration.confirmCode': ({ code, ...addressee }, { api }) => backend.confirmCode(api, addressee, code),
})
