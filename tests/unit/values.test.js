import { createInstance } from 'i18next'
import { describe, expect, test } from 'vitest'
import { values as en } from '../../src/renderer/i18n/en/values.ts'
import { values as ro } from '../../src/renderer/i18n/ro/values.ts'
import * as parsers from '../../src/shared/values/index.ts'

/** For each parser: what is typed and the value, or the problem's code, or the code and the tolerated value. */
const CASES = {
  parseCnp: {
    accepts: { '1 850312-40.123 3': '1850312401233', '\u200E1850312401233\n': '1850312401233' },
    refuses: {
      185031240123: 'cnpLength',
      '185o312401233': 'cnpCharacters',
      '0850312401233': 'cnpFirstDigit',
      1850431401233: 'cnpBirthDate',
      2000229401233: 'cnpBirthDate',
      1850312501238: 'cnpCounty',
      1850312401230: 'cnpCheckDigit',
    },
    warns: { '9000 000 123 450': ['cnpUnverified', '9000000123450'] },
  },
  parseCui: {
    accepts: { 'Ro 9.000.004': '9000004', 19: '19' },
    refuses: {
      'r0 9000004': 'cuiPrefix',
      'ro-': 'cuiDigitsMissing',
      BG9000004: 'cuiCharacters',
      1850312401233: 'cuiIsCnp',
      7: 'cuiLength',
      '09000004': 'cuiLeadingZero',
      9000005: 'cuiCheckDigit',
    },
  },
  parseCnpOrCui: {
    accepts: { '1850312 401233': '1850312401233', RO1850312401233: '1850312401233', ro9000004: '9000004' },
    refuses: { 185031240123: 'cnpOrCuiLength', ion: 'cnpOrCuiCharacters', 9000005: 'cuiCheckDigit' },
  },
  parseSignInId: {
    accepts: { 'RO 9000004': '9000004' },
    refuses: { 7: 'cnpOrCuiLength', 18503124012331: 'cnpOrCuiLength', '18a5': 'cnpOrCuiCharacters' },
    warns: {
      '1850312 401230': ['cnpCheckDigit', '1850312401230'],
      'ro 9000005': ['cuiCheckDigit', '9000005'],
      185031240123: ['cnpOrCuiLength', '185031240123'],
    },
  },
  parseTradeRegister: {
    accepts: {
      'f 5 0071 1999': 'F05/71/1999',
      'J40/321/02.11.2011': 'J40/321/2011',
      'c/52/8/2004': 'C52/8/2004',
      'j2026-000111-00-7': 'J2026000111007',
    },
    refuses: {
      'X40/1/2011': 'tradeRegisterFormat',
      'J41/1/2011': 'tradeRegisterCounty',
      J2026000111607: 'tradeRegisterCounty',
      'J40/1/11': 'tradeRegisterYear',
      'J40/1/31.02.2011': 'dateNotReal',
    },
    warns: { J2026000111008: ['tradeRegisterCheckDigit', 'J2026000111008'] },
  },
  parseIdCardSeries: { accepts: { 'r.x.': 'RX' }, refuses: { R1: 'idCardSeries' } },
  parseIdCardNumber: {
    accepts: { '012 345': '012345', 1234567: '1234567' },
    refuses: { 12345: 'idCardNumberLength', '12345x': 'digitsOnly' },
  },
  parsePhone: {
    accepts: {
      '0700/000–123': '+40700000123',
      40700000123: '+40700000123',
      '(+40) 0700 000 123': '+40700000123',
      '031 000 01 23': '+40310000123',
      '+44 (0)7700 900123': '+447700900123',
      '001 202 555 0123': '+12025550123',
    },
    refuses: {
      '0700 000': 'phoneLength',
      '021 1234': 'phoneLength',
      '0500000123': 'phonePrefix',
      '07OO000123': 'phoneCharacters',
      '+999 123456789': 'phoneCountryCode',
      '+44 7700': 'phoneForeignLength',
    },
  },
  parseMobile: {
    accepts: { '0700000123': '+40700000123', '+447700900123': '+447700900123' },
    refuses: { '0310000123': 'phoneNotMobile' },
  },
  parseEmail: {
    accepts: { " O'Neil+Taxe@Mail.Example.ORG": "o'neil+taxe@mail.example.org" },
    refuses: {
      [`${'a'.repeat(39)}@example.org`]: 'emailTooLong',
      'a @example.org': 'emailSpace',
      'a,b@example.org': 'emailComma',
      'ștefan@example.org': 'emailDiacritics',
      'a.example.org': 'emailAt',
      'a@@example.org': 'emailAt',
      'a..b@example.org': 'emailMailbox',
      'a@example..org': 'emailDomain',
      'a@example.o': 'emailDomain',
    },
  },
  parseIban: {
    accepts: { 'Cont IBAN: ro49-aaaa-1b31-0075-9384-0000': 'RO49AAAA1B31007593840000' },
    refuses: {
      'RO49AAAA1B3100759384000?': 'lettersAndDigitsOnly',
      R049AAAA1B31007593840000: 'ibanCountry',
      RO49AAAA: 'ibanLength',
      RO49AAA11B31007593840000: 'ibanFormat',
      RO48AAAA1B31007593840000: 'ibanCheckDigits',
    },
  },
  parseVin: {
    accepts: { 'zz1 abcdef 12345678': 'ZZ1ABCDEF12345678', IZZ1ABCDEF12345678: 'ZZ1ABCDEF12345678' },
    refuses: {
      IZ1ABCDEF12345678: 'vinLetter',
      ZZ1ABCDEF123456789: 'vinTooLong',
      ZZIABCDEF12345678: 'vinLetter',
      'Z*1': 'lettersAndDigitsOnly',
    },
    warns: { 'oq-12345': ['vinShort', 'OQ12345'] },
  },
  parseAmount: {
    accepts: { 8.2: 820, ',5': 50, '2.500,07 LEI': 250007, '2,500.07': 250007, '2 500': 250000, '20 de lei': 2000 },
    refuses: {
      '2.500': 'amountAmbiguous',
      '25,000': 'amountAmbiguous',
      '0,125': 'amountDecimals',
      '0,00': 'amountZero',
      '−5': 'numberNegative',
      '5 euro': 'numberCharacters',
      '0x10': 'numberCharacters',
      '25 00': 'numberGrouping',
      '2.500.07': 'numberGrouping',
      9999999999999: 'numberTooLarge',
    },
  },
  parseDecimal: {
    accepts: {
      '1.250,50 mp': '1250.5',
      '33,333%': '33.3330',
      '33.3330': '33.3330',
      0.125: '0.125',
      '007,0': '7',
      0: '0',
    },
    refuses: { '1.250': 'numberAmbiguous', '0,1234567': 'numberDecimals' },
  },
  parseInteger: {
    accepts: { 1.598: '1598', '12 000': '12000', '007': '7', '4,00': '4', 0: '0' },
    refuses: { '1,5': 'numberNotWhole', '1,000': 'numberNotWhole', '1e3': 'digitsOnly', '-1': 'numberNegative' },
  },
  parseYear: { accepts: { ' 1977 ': '1977' }, refuses: { 77: 'yearFormat', 9177: 'yearRange' } },
  parseDate: {
    accepts: {
      '4.3.1977': '1977-03-04',
      '04031977': '1977-03-04',
      '4 Martie 1977': '1977-03-04',
      '4 sept. 1977': '1977-09-04',
      '1977-03-04': '1977-03-04',
      '29 02 2000': '2000-02-29',
    },
    refuses: {
      '29.02.1900': 'dateNotReal',
      '00.01.2020': 'dateNotReal',
      '12/25/2020': 'dateMonth',
      '040377': 'yearFormat',
      ieri: 'dateFormat',
    },
  },
  parseName: {
    accepts: { ' Ana-Maria \t \u015Etefa\u0306nu\u0163 ': 'Ana-Maria Ștefănuț', Ng: 'Ng' },
    refuses: { A: 'nameTooShort', ['a'.repeat(61)]: 'nameTooLong', '0700': 'nameLetters' },
  },
  parseText: { accepts: { ' <b>\u015Fi</b>\n  x²\n': '<b>și</b>\n  x²' }, refuses: { ' \u200B\n': 'required' } },
  parseSmsCode: { accepts: { '00 123': '00123' }, refuses: { 1234: 'smsCodeLength', '1234O': 'digitsOnly' } },
  parsePin: { accepts: { ' aB12 cD34 ': 'aB12cD34' }, refuses: { aB12cD3: 'pinLength' } },
  parseNewPassword: {
    accepts: { ' \u015Fapte  ': ' \u015Fapte  ', ['x'.repeat(50)]: 'x'.repeat(50) },
    refuses: { 1234567: 'passwordTooShort', ['x'.repeat(51)]: 'passwordTooLong' },
  },
}

const i18n = createInstance()
await i18n.init({ resources: { ro: { translation: ro }, en: { translation: en } }, lng: 'ro', fallbackLng: false })
const messageOf = ({ problem }, lng = 'ro') => i18n.t(problem.code, { ...problem.params, lng })

function expectMessages(parsed) {
  for (const language of ['ro', 'en']) {
    expect(messageOf(parsed, language)).not.toBe(parsed.problem.code)
    expect(messageOf(parsed, language)).not.toContain('{{')
  }
}

describe.each(Object.entries(CASES))('%s', (name, { accepts, refuses, warns = {} }) => {
  const parse = parsers[name]

  test.each(Object.entries(accepts))('accepts %j', (typed, value) => {
    expect(parse(typed)).toEqual({ ok: true, value })
  })

  test.each(Object.entries({ ...refuses, '': 'required' }))('refuses %j with %s', (typed, code) => {
    expect(parse(typed)).toEqual({ ok: false, problem: expect.objectContaining({ code }) })
    expectMessages(parse(typed))
  })

  test.each(Object.entries(warns))('only warns about %j', (typed, [code, tolerated]) => {
    expect(parse(typed)).toMatchObject({ ok: false, problem: { code }, tolerated })
    expectMessages(parse(typed))
  })
})

test.each([
  ['+40700000123', '+40', 'ro', '0700000123'],
  ['+447700900123', '+44', 'gb', '7700900123'],
  ['+12025550123', '+1', 'us', '2025550123'],
])('phoneParts splits %s', (internationalNumber, dialCode, isoCode, nationalNumber) => {
  expect(parsers.phoneParts(internationalNumber)).toEqual({ dialCode, internationalNumber, isoCode, nationalNumber })
})

describe('messages', () => {
  test.each([
    [1, 'o cifră'],
    [12, '12 cifre'],
    [20, '20 de cifre'],
  ])('count %i digits in correct Romanian', (count, words) => {
    expect(messageOf(parsers.parseCnp('1'.repeat(count)))).toBe(`CNP-ul are 13 cifre, ați introdus ${words}`)
  })

  test('an ambiguous amount offers two readings that can be typed back', () => {
    const parsed = parsers.parseAmount('2.500')
    expect(messageOf(parsed)).toContain('2500 lei sau 2,50 lei?')
    expect(Object.values(parsed.problem.params).map((text) => parsers.parseAmount(text).value)).toEqual([250000, 250])
  })

  test('the portal’s fixed texts are kept', () => {
    expect(messageOf(parsers.parseText(''))).toBe('Câmp obligatoriu')
    expect(messageOf(parsers.parseNewPassword('x'))).toBe('Minim 8 caractere')
    expect(messageOf(parsers.parseNewPassword('x'.repeat(51)))).toBe('Max 50 caractere')
    expect(messageOf(parsers.parseSmsCode('1'))).toBe('Codul trebuie să conțină 5 cifre')
    for (const [typed, code] of Object.entries(CASES.parseEmail.refuses)) {
      expect(messageOf(parsers.parseEmail(typed))).toMatch(code === 'emailTooLong' ? /^Max 50/ : /^Email invalid/)
    }
  })
})
