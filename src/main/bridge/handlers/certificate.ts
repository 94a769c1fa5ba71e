import type { certificateMethods } from '../../../shared/contract/certificate'
import { CERTIFICATE_FORM_ID } from '../../../shared/forms/catalogue'
import { fail, mapResult } from '../../../shared/result'
import { assetsOn, readTaxRoll, requestCertificate, type TaxRoll } from '../../backend/certificate'
import { logFiling } from '../../filings/filing-log'
import { fileRequest } from '../../filings/filings'
import { perVisit } from '../../visit/visit'
import type { HandlersOf } from '../gate'
import type { Services } from '../services'

export const shownRollOf = perVisit((): { roll?: TaxRoll } => ({}))

export const certificateHandlers = ({ journal, audit }: Services): HandlersOf<typeof certificateMethods> => ({
  'certificate.assets': async (_input, visit) => {
    const roll = await readTaxRoll(visit.api)
    if (roll.ok) shownRollOf(visit).roll = roll.value
    audit.record('filing.opened', { form: CERTIFICATE_FORM_ID })
    return mapResult(roll, assetsOn)
  },

  'certificate.request': async ({ resend, ...application }, visit) => {
    const { roll } = shownRollOf(visit)
    if (!roll) return fail('invalid-input')
    const { assetNumbers, operation, purpose, withoutAssetList, specifications, remarks } = application
    const about = assetNumbers.toSorted()
    const content = [...about, operation, purpose, String(withoutAssetList), specifications, remarks]
    const send = () => requestCertificate(visit.api, roll, application)
    const filed = await fileRequest(journal, visit, { formId: CERTIFICATE_FORM_ID, about, content, resend, send })
    logFiling(audit, CERTIFICATE_FORM_ID, filed)
    return filed
  },
})
