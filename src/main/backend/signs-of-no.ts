// Nobody has seen what the backend answers to a charge on a saved card. A wrong "accepted" gives the payer a proof of
// a payment that was never made, so anything in the answer that could mean "no" is enough to distrust it.
import { foldForSearch } from '../../shared/text'

const MAX_DEPTH = 4
/** Fields that say no by being false or zero. */
const VERDICT_FIELD = /^(data|success|succes|ok|paid|approved|result|status)$/i
/** Fields that say no by holding anything. */
const ERROR_FIELD = /^(errors?|eroare|erori)(_?(code|message))?$/i
const TEXT_FIELD = /^(data|result|status|state|message|mesaj)$/i
const WORD_OF_NO = /\b(no|not|nu)\b|error|eroare|fail|declin|reject|denied|cancel|refuz|respins|esuat|anulat|insuf/

const isFalse = (value: unknown) => value === false || value === 0 || value === '0' || value === 'false'

function holdsSomething(value: unknown): boolean {
  if (typeof value === 'object' && value !== null) return Object.values(value).some(holdsSomething)
  return Boolean(value) && !isFalse(value)
}

function saysNo(field: string, value: unknown) {
  if (ERROR_FIELD.test(field)) return holdsSomething(value)
  if (/^success?$/i.test(field) && !holdsSomething(value)) return true
  if (VERDICT_FIELD.test(field) && isFalse(value)) return true
  return TEXT_FIELD.test(field) && typeof value === 'string' && WORD_OF_NO.test(foldForSearch(value))
}

export function hasSignOfNo(json: unknown, depth = 0): boolean {
  if (typeof json !== 'object' || json === null || depth > MAX_DEPTH) return false
  return Object.entries(json).some(([field, value]) => saysNo(field, value) || hasSignOfNo(value, depth + 1))
}
