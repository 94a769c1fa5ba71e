import type { registrationMethods } from '../../../shared/contract/registration'
import { ok } from '../../../shared/result'
import { activate, checkPin, confirmCode, register } from '../../accounts/registration'
import { checkTaxId, requestPin, resendCode } from '../../backend/registration'
import type { HandlersOf } from '../gate'
import type { Services } from '../services'

export const registrationHandlers = ({ converter, journal }: Services): HandlersOf<typeof registrationMethods> => ({
  'registration.checkTaxId': async ({ taxId }, { api }) => ok(await checkTaxId(api, taxId)),
  'registration.register': (applicant, visit) => register({ converter, journal }, visit, applicant),
  'registration.checkPin': ({ taxId, pin }, visit) => checkPin(visit, taxId, pin),
  'registration.requestPin': ({ taxId }, { api }) => requestPin(api, taxId),
  'registration.activate': (applicant, visit) => activate(journal, visit, applicant),
  'registration.resendCode': (addressee, { api }) => resendCode(api, addressee),
  'registration.confirmCode': ({ code, ...addressee }, visit) => confirmCode(journal, visit, addressee, code),
})
