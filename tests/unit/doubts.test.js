import { expect, test } from 'vitest'
import * as doubts from '../../src/shared/values/doubts.ts'

const TODAY = new Date(2026, 5, 15, 9)

test.each([
  ['doubtName', 'P0pescu', 'digitInName'],
  ['doubtName', 'Ana-Maria O’Neil', undefined],
  ['doubtName', 'Auto 2000 S.R.L.', undefined],
  ['doubtPastDate', '16.6.2026', 'futureDate'],
  ['doubtPastDate', '15.6.2026', undefined],
  ['doubtPastDate', '5.3.1826', 'longAgo'],
  ['doubtPastDate', '31.2.2062', undefined],
  ['doubtAnyDate', '5.3.2028', undefined],
  ['doubtAnyDate', '5.3.2062', 'farAhead'],
  ['doubtPastYear', '2099', 'futureYear'],
  ['doubtPastYear', '2026', undefined],
  ['doubtPastYear', '1870', undefined],
  ['doubtRecentYear', '1870', 'longAgo'],
  ['doubtRecentYear', '2027', 'futureYear'],
  ['doubtCnp', '5990101400013', 'bornInFuture'],
  ['doubtCnp', '3990101400011', 'bornLongAgo'],
  ['doubtCnp', '7990101400017', undefined],
  ['doubtCnp', '1580312400122', undefined],
  ['doubtCnp', '98765438', undefined],
])('%s of %s is %s', (find, typed, doubt) => {
  expect(doubts[find](typed, TODAY)).toBe(doubt)
})
