import { getCountries, getCountryCallingCode, parsePhoneNumberFromString } from 'libphonenumber-js/min'
import { accept, refuse, type Parsed } from './parsed'
import { compact } from './typing'

const ROMANIA = '+40'
/** Digits after the country code or the leading zero. */
const ROMANIAN_LENGTH = 9

export type PhoneParts = { dialCode: string; internationalNumber: string; isoCode: string; nationalNumber: string }

/** Gives E.164. A number with no country code is Romanian. */
export function parsePhone(typed: string): Parsed {
  const text = compact(typed).replace(/[()/]/g, '')
  if (!text) return refuse('required')
  if (!/^\+?\d*$/.test(text)) return refuse('phoneCharacters')
  const number = text.replace(/^00/, '+').replace(/^40(?=\d{9}$)/, ROMANIA)
  if (number.startsWith(ROMANIA)) return parseRomanian(number.slice(ROMANIA.length))
  return number.startsWith('+') ? parseForeign(number) : parseRomanian(number)
}

/** A number that takes an SMS. Abroad we cannot tell mobiles from landlines, so both pass. */
export function parseMobile(typed: string): Parsed {
  const phone = parsePhone(typed)
  const isLandline = phone.ok && phone.value.startsWith(ROMANIA) && !phone.value.startsWith(`${ROMANIA}7`)
  return isLandline ? refuse('phoneNotMobile') : phone
}

/** Splits a result of `parsePhone` the way the backend wants it. Only Romanian numbers keep a leading zero. */
export function phoneParts(e164: string): PhoneParts {
  const phone = parsePhoneNumberFromString(e164, 'RO')
  if (!phone) return { dialCode: ROMANIA, internationalNumber: e164, isoCode: 'ro', nationalNumber: e164 }
  const code = phone.countryCallingCode
  const country =
    phone.country ?? phone.getPossibleCountries()[0] ?? getCountries().find((c) => getCountryCallingCode(c) === code)
  return {
    dialCode: `+${code}`,
    internationalNumber: phone.number,
    isoCode: country?.toLowerCase() ?? '',
    nationalNumber: country === 'RO' ? `0${phone.nationalNumber}` : phone.nationalNumber,
  }
}

function parseRomanian(digits: string): Parsed {
  const national = digits.replace(/^0/, '')
  // Counted with the leading zero, as people know their number.
  if (national.length !== ROMANIAN_LENGTH) return refuse('phoneLength', { count: national.length + 1 })
  return /^[23789]/.test(national) ? accept(ROMANIA + national) : refuse('phonePrefix')
}

function parseForeign(number: string): Parsed {
  if (!getCountries().some((country) => number.startsWith(getCountryCallingCode(country), 1))) {
    return refuse('phoneCountryCode')
  }
  // Length only: a terminal's list of the ranges in use abroad would go stale and refuse real numbers.
  const phone = parsePhoneNumberFromString(number)
  return phone?.isPossible() ? accept(phone.number) : refuse('phoneForeignLength')
}
