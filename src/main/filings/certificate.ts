import type { InputOf } from '../../shared/contract'
import { CERTIFICATE_FORM_ID, isOffered } from '../../shared/forms/catalogue'
import { fail, mapResult } from '../../shared/result'
import { assetsOn, readTaxRoll, requestCertificate, type TaxRoll } from '../backend/certificate'
import { perVisit, type Visit } from '../visit/visit'
import type { FilingParts } from './filing-parts'
import { fileRequest } from './filings'

const shown = perVisit((): { taxRoll?: TaxRoll } => ({}))

/** The tax roll that the visit's assets were last listed from. A certificate is asked for from that one. */
export const shownTaxRoll = (visit: Visit) => shown(visit).taxRoll

export async function listAssets({ audit }: FilingParts, visit: Visit) {
  const taxRoll = await readTaxRoll(visit.api)
  if (taxRoll.ok) shown(visit).taxRoll = taxRoll.value
  audit.record('filing.opened', { form: CERTIFICATE_FORM_ID })
  return mapResult(taxRoll, assetsOn)
}

export function fileCertificateRequest(parts: FilingParts, visit: Visit, application: InputOf<'certificate.request'>) {
  const roll = shownTaxRoll(visit)
  if (!roll) return fail('invalid-input')
  if (!isOffered(CERTIFICATE_FORM_ID, parts.config.office.forms)) return fail('not-found')
  return fileRequest(parts, visit, CERTIFICATE_FORM_ID, {
    content: { ...application, assetNumbers: application.assetNumbers.toSorted() },
    send: () => requestCertificate(visit.api, roll, application),
  })
}
