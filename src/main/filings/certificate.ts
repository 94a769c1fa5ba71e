import type { InputOf } from '../../shared/contract'
import { CERTIFICATE_FORM_ID } from '../../shared/forms/catalogue'
import { fail, mapResult } from '../../shared/result'
import { assetsOn, readTaxRoll, requestCertificate, type TaxRoll } from '../backend/certificate'
import { perVisit, type Visit } from '../visit/visit'
import { logFiling } from './filing-log'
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

export async function fileCertificateRequest(
  { journal, audit }: FilingParts,
  visit: Visit,
  { resend, ...application }: InputOf<'certificate.request'>,
) {
  const taxRoll = shownTaxRoll(visit)
  if (!taxRoll) return fail('invalid-input')
  const { assetNumbers, operation, purpose, withoutAssetList, specifications, remarks } = application
  const about = assetNumbers.toSorted()
  const content = [...about, operation, purpose, String(withoutAssetList), specifications, remarks]
  const send = () => requestCertificate(visit.api, taxRoll, application)
  const filed = await fileRequest(journal, visit, { formId: CERTIFICATE_FORM_ID, about, content, resend, send })
  logFiling(audit, CERTIFICATE_FORM_ID, filed)
  return filed
}
