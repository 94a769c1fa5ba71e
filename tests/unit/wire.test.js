import { expect, test } from 'vitest'
import { z } from 'zod'
import { countedList, id } from '../../src/main/backend/wire.ts'

const cards = countedList(z.object({ id }))

test.each([null, [], false, 7, 'text', {}, { id: null }].map((row) => [row]))(
  'the row %j is counted and the others are kept',
  (bad) => {
    const expected = { rows: [{ id: '1' }, { id: '2' }], unreadable: 1 }
    expect(cards.parse([{ id: 1 }, bad, { id: 2 }])).toEqual(expected)
    expect(cards.parse({ 0: { id: 1 }, 3: bad, 7: { id: 2 } })).toEqual(expected)
  },
)

test('null is an empty list, and an object of records is a list', () => {
  expect(cards.parse(null)).toEqual({ rows: [], unreadable: 0 })
  expect(cards.parse({ a: { id: 1 } }).rows).toEqual([{ id: '1' }])
})

test.each(['text', 7, { success: true }, { current_page: 1, data: [] }])('%j does not pass for a list', (value) => {
  expect(cards.safeParse(value).success).toBe(false)
})
