import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { displayDate, displayDateTime, timestampOf } from '../../src/shared/dates.ts'

test.each([
  ['2027-03-04', '04/03/2027'],
  ['4.3.2027', '04/03/2027'],
  ['2027-03-04 09:05:59', '04/03/2027 09:05'],
  ['2027-03-04T23:30', '04/03/2027 23:30'],
  ['04-03-2027 9:05', '04/03/2027 09:05'],
  ['04/03/2027, 09:05', '04/03/2027 09:05'],
  ['2026-12-31T22:00:00.000000Z', '01/01/2027 00:00'],
  ['2027-07-01T12:00:00Z', '01/07/2027 15:00'],
  ['2027-07-01 12:00:00-0530', '01/07/2027 20:30'],
  [1798761600, '01/01/2027 02:00'],
  ['1798761600000', '01/01/2027 02:00'],
])('%j is shown as %s', (raw, shown) => {
  expect(displayDateTime(raw)).toBe(shown)
  expect(displayDate(raw)).toBe(shown.slice(0, 10))
})

test.each([null, undefined, '', 0, '0000-00-00 00:00:00'])('%j is no date', (raw) => {
  expect([displayDate(raw), displayDateTime(raw), timestampOf(raw)]).toEqual(['', '', 0])
})

test.each(['acum 2 zile', '31.02.2027', '2027', '2027-03-04 25:00'])('%j is shown as received', (raw) => {
  expect([displayDate(raw), displayDateTime(raw), timestampOf(raw)]).toEqual([raw, raw, 0])
})

test.each([
  ['15.01.2027', '2027-01-14T22:00:00Z'],
  ['2027-03-28 02:30:00', '2027-03-28T00:30:00Z'],
  ['2027-03-28 04:30:00', '2027-03-28T01:30:00Z'],
  ['2027-03-28T04:30:00.25+03:00', '2027-03-28T01:30:00.250Z'],
])('%s sorts as %s', (raw, instant) => {
  expect(timestampOf(raw)).toBe(Date.parse(instant))
})

test('a shown time reads back as a moment that is shown the same', async () => {
  const readsBack = (epochSeconds) => {
    const shown = displayDateTime(epochSeconds)
    expect(displayDateTime(timestampOf(shown))).toBe(shown)
  }
  await fc.assert(fc.property(fc.integer({ min: 1e9, max: 2e9 }), readsBack), { seed: 331, numRuns: 300 })
})
