import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { DAY_MS, timestamp } from '../../src/sandbox/format.ts'

const CLOCK_CHANGES = [Date.UTC(2026, 2, 29, 1), Date.UTC(2026, 9, 25, 1)]
const bucharest = new Intl.DateTimeFormat('sv', {
  timeZone: 'Europe/Bucharest',
  dateStyle: 'short',
  timeStyle: 'medium',
})

test("the sandbox writes the office's time, on the days when the clocks change too", async () => {
  const around = (epochMs) => fc.integer({ min: epochMs - 2 * DAY_MS, max: epochMs + 2 * DAY_MS })
  const moments = fc.oneof(fc.integer({ min: 0, max: Date.UTC(2100, 0) }), ...CLOCK_CHANGES.map(around))
  await fc.assert(
    fc.property(moments, (epochMs) => void expect(timestamp(epochMs)).toBe(bucharest.format(epochMs))),
    { seed: 1, numRuns: 1000 },
  )
  expect([-1, 0].map((ms) => timestamp(CLOCK_CHANGES[0] + ms))).toEqual(['2026-03-29 02:59:59', '2026-03-29 04:00:00'])
})
