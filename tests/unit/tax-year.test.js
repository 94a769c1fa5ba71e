import { describe, expect, test } from 'vitest'
import { paidLastYear } from '../../src/main/office/paid-last-year.ts'
import { taxYearOn } from '../../src/shared/tax-year.ts'

describe('the year’s dates', () => {
  const LAW = { dueDates: [] }
  const MOVED = { dueDates: ['2027-09-30', '2027-06-30'], discountUntil: '2027-06-30' }
  test.each([
    ['2027-03-31', LAW, [], ['2027-03-31', '2027-09-30'], { until: '2027-03-31', hasPassed: false }],
    ['2027-04-01', LAW, ['2027-03-31'], ['2027-09-30'], { until: '2027-03-31', hasPassed: true }],
    ['2027-10-01', { ...LAW, discountUntil: false }, ['2027-03-31', '2027-09-30'], [], null],
    ['2027-04-01', MOVED, [], ['2027-06-30', '2027-09-30'], { until: '2027-06-30', hasPassed: false }],
    ['2028-01-01', MOVED, [], ['2028-03-31', '2028-09-30'], { until: '2028-03-31', hasPassed: false }],
  ])('on %s, with %j', (today, calendar, passed, ahead, discount) => {
    expect(taxYearOn(today, calendar)).toMatchObject({ passed, ahead, discount })
  })
})

describe('what was paid last year', () => {
  const bill = (id, plate = '') => ({ bill: { id, description: 'Impozit pe clădiri', plate, parkingPlace: '' } })
  const line = (changes) => ({ name: 'IMPOZIT pe cladiri', plate: '', parkingPlace: '', amountBani: 100, ...changes })
  const payment = (date, ...lines) => ({ date, atMs: Date.parse(date), lines })
  const found = (bills, ...history) => paidLastYear({ bills, history }, '2027-01-14')

  test('is each payment of that year for the same line', () => {
    const days = ['2027-01-05', '2026-09-20', '2026-03-10', '2025-12-30']
    expect(found([bill('a')], ...days.map((day) => payment(day, line())))).toEqual({
      a: ['2026-03-10', '2026-09-20'].map((date) => ({ date, amountBani: 100 })),
    })
  })

  test.each([
    ['the name is only alike', [bill('a')], [line({ name: 'Impozit pe clădiri nerezidențiale' })]],
    ['the plate is another', [bill('a', 'B 1 AAA')], [line({ plate: 'B 2 BBB' })]],
    ['two bills have the name', [bill('a'), bill('b')], [line()]],
    ['two lines had the name', [bill('a')], [line(), line()]],
    ['the sum cannot be read', [bill('a')], [line({ isSumUnknown: true })]],
  ])('is not said when %s', (_name, bills, lines) => {
    expect(found(bills, payment('2026-03-10', ...lines))).toEqual({})
  })
})
