import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { formatLei } from '../../src/shared/money.ts'
import * as values from '../../src/shared/values/index.ts'

const check = (...parts) => fc.assert(fc.property(...parts), { seed: 20270331, numRuns: 300 })
const stringOf = (units, minLength, maxLength = minLength) =>
  fc.array(fc.constantFrom(...units), { minLength, maxLength }).map((chosen) => chosen.join(''))
const DIGITS = [...'0123456789']
const LETTERS = [...'ABCDEFGHJKLMNPRSTUVWXYZ']
const isoDay = fc
  .integer({ min: 0, max: 36523 })
  .map((days) => new Date(Date.UTC(1900, 0, 1 + days)).toISOString().slice(0, 10))

const strayMarks = fc.array(fc.constantFrom('', '', ' ', '.', '-', '\u00A0', '–', '\u200B'), { minLength: 1 })
const typedSloppily = (text, marks) =>
  [...text.toLowerCase()].map((character, place) => character + marks[place % marks.length]).join('')

const cnpBody = fc
  .tuple(fc.constantFrom(...'1278'), isoDay, fc.integer({ min: 1, max: 48 }), stringOf(DIGITS, 3))
  .map(([sex, day, county, serial]) => sex + day.slice(2).replaceAll('-', '') + `${county}`.padStart(2, '0') + serial)
const cuiBody = fc.integer({ min: 1, max: 999_999_999 }).map(String)
const registerBody = fc
  .tuple(fc.constantFrom(...'JFC'), fc.integer({ min: 1991, max: 2040 }), stringOf(DIGITS, 6))
  .map((parts) => `${parts.join('')}00`)
const iban = fc.tuple(stringOf(LETTERS, 4), stringOf([...DIGITS, ...LETTERS], 16)).map(([bank, account]) => {
  const fold = (rest, character) => Number(`${rest}${parseInt(character, 36)}`) % 97
  return `RO${String(98 - [...`${bank}${account}RO00`].reduce(fold, 0)).padStart(2, '0')}${bank}${account}`
})

describe('identifiers', () => {
  test.each([
    ['parseCnp', cnpBody],
    ['parseCui', cuiBody],
    ['parseCnpOrCui', fc.oneof(cnpBody, cuiBody)],
    ['parseTradeRegister', registerBody],
  ])('%s takes exactly one check digit, however the number is grouped', async (name, bodies) => {
    await check(bodies, strayMarks, (body, marks) => {
      const valid = DIGITS.map((digit) => body + digit).filter((number) => values[name](number).ok)
      expect(valid).toHaveLength(1)
      expect(values[name](typedSloppily(valid[0], marks))).toEqual({ ok: true, value: valid[0] })
    })
  })

  test.each([
    ['parseIban', iban],
    ['parseVin', stringOf([...DIGITS, ...LETTERS], 17)],
    ['parseSmsCode', stringOf(DIGITS, 5)],
    ['parseIdCardSeries', stringOf(LETTERS, 2)],
    ['parseIdCardNumber', stringOf(DIGITS, 6, 7)],
  ])('%s ignores grouping and case', async (name, valid) => {
    await check(valid, strayMarks, (value, marks) => {
      expect(values[name](typedSloppily(value, marks))).toEqual({ ok: true, value })
    })
  })

  test('one wrong digit in an IBAN is always caught', async () => {
    await check(iban, fc.integer({ min: 8, max: 23 }), fc.integer({ min: 1, max: 9 }), (valid, place, shift) => {
      fc.pre(/\d/.test(valid[place]))
      const typo = [...valid].with(place, (Number(valid[place]) + shift) % 10).join('')
      expect(values.parseIban(typo).problem.code).toBe('ibanCheckDigits')
    })
  })

  test('sign-in lets any 2 to 13 digits reach the backend', async () => {
    await check(stringOf(DIGITS, 2, 13), (digits) => {
      const parsed = values.parseSignInId(digits)
      expect(parsed.value ?? parsed.tolerated).toBe(digits)
    })
  })

  test('every way to dial a Romanian mobile gives the same number', async () => {
    const prefixes = fc.constantFrom('', '0', '40', '+40', '0040', '+40 (0)')
    await check(prefixes, stringOf(DIGITS, 8), strayMarks, (prefix, rest, marks) => {
      expect(values.parseMobile(typedSloppily(`${prefix}7${rest}`, marks)).value).toBe(`+407${rest}`)
      expect(values.phoneParts(`+407${rest}`).nationalNumber).toBe(`07${rest}`)
    })
  })
})

test('an amount reads back as it is shown, in Romanian or English spelling', async () => {
  await check(fc.integer({ min: 1, max: 2 ** 31 - 1 }), (bani) => {
    expect(values.parseAmount(formatLei(bani)).value).toBe(bani)
    expect(values.parseAmount((bani / 100).toLocaleString('en-GB', { minimumFractionDigits: 2 })).value).toBe(bani)
  })
})

test('a date is read day first with any separator', async () => {
  await check(isoDay, fc.constantFrom('.', '/', '-', ' ', '. ', ''), (day, separator) => {
    expect(values.parseDate(day.split('-').reverse().join(separator)).value).toBe(day)
  })
})

describe.each(Object.keys(values).filter((name) => name.startsWith('parse')))('%s', (name) => {
  const parse = values[name]
  const PIECES = [...'0179 .,-/+@(aJ\n', '00', '40', 'RO', 'lei', '2020', '\u0327', '\uD800', '\u200B']

  test('answers any string, and accepts its own answer', async () => {
    await check(fc.oneof(fc.string({ unit: 'binary' }), stringOf(PIECES, 0, 30), stringOf(DIGITS, 0, 14)), (typed) => {
      const parsed = parse(typed)
      if (!parsed.ok) expect(parsed.problem.code).toBeTypeOf('string')
      else expect(parse(name === 'parseAmount' ? formatLei(parsed.value) : parsed.value)).toEqual(parsed)
    })
  })

  // At this length, a pattern that backtracks runs far past the test's time limit.
  test('answers very long strings', () => {
    for (const run of ['0', '1', '.', 'a', '.111', '1 ', 'a-', '/']) {
      for (const start of ['', 'J4', '+44', 'a@']) {
        expect(parse(`${start}${run.repeat(100_000 / run.length)}!`).ok).toBe(name === 'parseText')
      }
    }
  })
})
