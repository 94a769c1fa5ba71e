import { z } from 'zod'
import type { Asset, CertificateApplication } from '../../shared/contract/certificate'
import { fail, mapResult, type Result } from '../../shared/result'
import type { Api } from './api'
import { id, list, text } from './wire'

const OPERATIONS = { check: '0', issue: '1', reissue: '2' }
const PURPOSES = { other: '0', sale: '1', inheritance: '2' }
const NO_OFFICE = '-1'

/** Kept as it came, since the application must send it back unchanged. */
const wireTaxRoll = z.preprocess(
  // With no tax roll at all the answer is null, or the empty list that PHP writes for an empty object.
  (data) => (data === null || (Array.isArray(data) && data.length === 0) ? {} : data),
  z.object({
    persoanaId: z.unknown().optional(),
    matricole: list(z.record(z.string(), z.unknown())).default([]),
  }),
)
export type TaxRoll = z.infer<typeof wireTaxRoll>

export const readTaxRoll = (api: Api) => api.get('/api/dgitl/cf-get-matricole', wireTaxRoll)

export const assetsOn = (taxRoll: TaxRoll): Asset[] =>
  taxRoll.matricole
    .map((item) => ({
      number: text.parse(item.matricola),
      kind: text.parse(item.numeTip),
      description: text.parse(item.descriere),
      address: text.parse(item.adresa),
    }))
    .filter(({ number }) => number !== '')

export async function requestCertificate(
  api: Api,
  taxRoll: TaxRoll,
  application: CertificateApplication,
): Promise<Result<{ number: string }>> {
  const wanted = new Set(application.assetNumbers)
  const loaded = taxRoll.matricole.map(({ matricola }) => matricola).filter((number) => wanted.has(text.parse(number)))
  if (new Set(loaded.map(String)).size !== wanted.size) return fail('invalid-input')

  const json = {
    persoanaId: taxRoll.persoanaId,
    loaded,
    matricole: taxRoll.matricole,
    matricole_all: loaded.length === taxRoll.matricole.length,
    matricole_text: '',
    operatie: OPERATIONS[application.operation],
    scopcf: PURPOSES[application.purpose],
    fara_patrimoniu: application.withoutAssetList ? '1' : 0,
    specificatii: application.specifications,
    alte_mentiuni: application.remarks,
    source_adresa: application.homeAddressId,
    source_sediu_social: application.officeAddressId || NO_OFFICE,
    adresa_domiciliu: {},
    adresa_sediu_social: {},
  }
  const filed = await api.commit('/api/dgitl/process-certificat-fiscal-request', json, z.object({ id }))
  return mapResult(filed, (request) => ({ number: request.id }))
}
