import { CNP_LENGTH, parseCnp } from './cnp'
import { CUI_MAX_LENGTH, CUI_MIN_LENGTH, parseCui } from './cui'
import { refuse, type Parsed } from './parsed'
import { compact, isDigits } from './typing'

/** One box for people and companies: thirteen digits are a CNP. */
export function parseCnpOrCui(typed: string): Parsed {
  const text = compact(typed)
  const digits = withoutPrefix(text)
  if (!digits || text.startsWith('R0')) return parseCui(text)
  if (!isDigits(digits)) return refuse('cnpOrCuiCharacters')
  if (digits.length === CNP_LENGTH) return parseCnp(digits)
  if (digits.length < CUI_MIN_LENGTH || digits.length > CUI_MAX_LENGTH) {
    return refuse('cnpOrCuiLength', { count: digits.length })
  }
  return parseCui(digits)
}

/** The same box for an account that already exists. It may hold a number that fails our checks, so they only warn. */
export function parseSignInId(typed: string): Parsed {
  const parsed = parseCnpOrCui(typed)
  if (parsed.ok) return parsed
  const digits = withoutPrefix(compact(typed))
  const plausible = isDigits(digits) && digits.length >= CUI_MIN_LENGTH && digits.length <= CNP_LENGTH
  return plausible ? { ...parsed, tolerated: digits } : parsed
}

function withoutPrefix(text: string): string {
  return text.replace(/^RO/, '')
}

/** For a number that one of the parsers above lets through. */
export function isCompanyId(typed: string): boolean {
  return withoutPrefix(compact(typed)).length < CNP_LENGTH
}
