/**
 * A typed value, cleaned, or what is wrong with it. `tolerated` carries the cleaned value when the problem only warns:
 * the form shows the message and lets the value through.
 */
export type Parsed<T = string> = { ok: true; value: T } | { ok: false; problem: Problem; tolerated?: T }

/** `code` names a message of the `values` catalogue, and `params` fill it in. */
export type Problem = { code: ProblemCode; params?: Record<string, string | number> }

export type ProblemCode =
  | 'required'
  | 'digitsOnly'
  | 'lettersAndDigitsOnly'
  | 'cnpCharacters'
  | 'cnpLength'
  | 'cnpFirstDigit'
  | 'cnpBirthDate'
  | 'cnpCounty'
  | 'cnpCheckDigit'
  | 'cnpUnverified'
  | 'cuiPrefix'
  | 'cuiDigitsMissing'
  | 'cuiCharacters'
  | 'cuiIsCnp'
  | 'cuiLength'
  | 'cuiLeadingZero'
  | 'cuiCheckDigit'
  | 'cnpOrCuiCharacters'
  | 'cnpOrCuiLength'
  | 'tradeRegisterFormat'
  | 'tradeRegisterCounty'
  | 'tradeRegisterYear'
  | 'tradeRegisterCheckDigit'
  | 'idCardSeries'
  | 'idCardNumberLength'
  | 'phoneCharacters'
  | 'phoneLength'
  | 'phonePrefix'
  | 'phoneCountryCode'
  | 'phoneForeignLength'
  | 'phoneNotMobile'
  | 'emailTooLong'
  | 'emailSpace'
  | 'emailComma'
  | 'emailDiacritics'
  | 'emailAt'
  | 'emailMailbox'
  | 'emailDomain'
  | 'ibanCountry'
  | 'ibanLength'
  | 'ibanFormat'
  | 'ibanCheckDigits'
  | 'vinTooLong'
  | 'vinShort'
  | 'vinLetter'
  | 'numberCharacters'
  | 'numberNegative'
  | 'numberGrouping'
  | 'numberTooLarge'
  | 'numberAmbiguous'
  | 'numberDecimals'
  | 'numberNotWhole'
  | 'amountAmbiguous'
  | 'amountDecimals'
  | 'amountZero'
  | 'yearFormat'
  | 'yearRange'
  | 'dateFormat'
  | 'dateMonth'
  | 'dateNotReal'
  | 'nameTooShort'
  | 'nameTooLong'
  | 'nameLetters'
  | 'smsCodeLength'
  | 'pinLength'
  | 'passwordTooShort'
  | 'passwordTooLong'

export function accept<T>(value: T): Parsed<T> {
  return { ok: true, value }
}

export function refuse(code: ProblemCode, params?: Problem['params']): { ok: false; problem: Problem } {
  return { ok: false, problem: params ? { code, params } : { code } }
}

export function tolerate<T>(tolerated: T, code: ProblemCode, params?: Problem['params']): Parsed<T> {
  return { ...refuse(code, params), tolerated }
}
