import type { certificateMethods } from '../../../shared/contract/certificate'
import { fail, mapResult } from '../../../shared/result'
import { assetsOn, readTaxRoll, requestCertificate, type TaxRoll } from '../../backend/certificate'
import { fileOnce } from '../../visit/file-once'
import { perVisit } from '../../visit/visit'
import type { HandlersOf } from '../gate'

const shown = perVisit((): { roll?: TaxRoll } => ({}))

export const certificateHandlers = (): HandlersOf<typeof certificateMethods> => ({
  'certificate.assets': async (_input, visit) => {
    const roll = await readTaxRoll(visit.api)
    if (roll.ok) shown(visit).roll = roll.value
    return mapResult(roll, assetsOn)
  },

  'certificate.request': ({ resend, ...application }, visit) => {
    const { roll } = shown(visit)
    if (!roll) return fail('invalid-input')
    return fileOnce(visit, { subject: 'certificate', resend }, () => requestCertificate(visit.api, roll, application))
  },
})
