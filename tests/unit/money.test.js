import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { asBani, baniFromLei, formatLei, leiFromBani, sumBani } from '../../src/shared/money.ts'

test.each([
  [0, '0,00 lei'],
  [7, '0,07 lei'],
  [99900, '999,00 lei'],
  [123456789, '1.234.567,89 lei'],
  [-100050, '-1.000,50 lei'],
])('%i bani are shown as %s', (bani, shown) => {
  expect(formatLei(bani)).toBe(shown)
})

test.each([
  [19.99, 1999],
  [0.1 + 0.2, 30],
  [1.005, 101],
  [1e-9, 0],
  ['-0.001', 0],
  [' 12.5 ', 1250],
  ['12,50', 1250],
  ['-3', -300],
  ['7.1200', 712],
  ['0.995', 100],
  ['1.234,56', 123456],
  ['1,310.50', 131050],
  ['-1.234.567', -123456700],
  ['1,234,567.8', 123456780],
  ['1\u00a0234,5 RON', 123450],
  ['12.50 lei', 1250],
])('%j lei are %i bani', (lei, bani) => {
  expect(baniFromLei(lei)).toBe(bani)
})

test.each([
  '',
  '-',
  'abc',
  '1e3',
  '1,234',
  '1.2.3',
  '12,34.50',
  '1.234.56',
  'lei',
  NaN,
  Infinity,
  1e21,
  null,
  undefined,
])('%o is no sum', (lei) => {
  expect(baniFromLei(lei)).toBeUndefined()
})

test('no ban is lost on the way to the wire and back', async () => {
  const survives = (bani) => baniFromLei(leiFromBani(bani)) === bani && baniFromLei(`${leiFromBani(bani)}`) === bani
  await fc.assert(fc.property(fc.integer(), survives), { seed: 930, numRuns: 2000 })
})

test('a sum in lei cannot pass for bani', () => {
  expect(() => asBani(19.99)).toThrow(RangeError)
})

test('sums are exact', () => {
  expect(sumBani([])).toBe(0)
  expect(sumBani([0.1, 0.2].map(baniFromLei))).toBe(30)
})
