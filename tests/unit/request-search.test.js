import { expect, test } from 'vitest'
import { requestsInView, WHOLE_LIST } from '../../src/renderer/features/requests/list-view.ts'

const REQUESTS = [
  { id: '1002', number: '253150', subject: 'Contestație', status: 'În lucru' },
  { id: '1003', number: '253153', subject: 'Cerere de informații publice (Legea 544/2001)', status: 'Nouă' },
]
const idsFor = (query) => requestsInView(REQUESTS, { ...WHOLE_LIST, query }).map(({ id }) => id)

test.each([
  '253150',
  'Nr. 253150',
  'nr 253150',
  'NR.253150',
  'nr253150',
  'No. 253150',
  '#253150',
  'numărul 253150',
  'Nr. 253150 (solicitarea 1002)',
  'contestatie nr. 253150',
])('a request is found by "%s"', (query) => expect(idsFor(query)).toEqual(['1002']))

test('the list stays whole while only the label before a number has been typed', () => {
  for (const begun of ['Nr', 'Nr.', 'Nr. ']) expect(idsFor(begun)).toEqual(['1002', '1003'])
})

test('a label does not hide a wrong number, nor a subject with brackets', () => {
  expect(idsFor('Nr. 999')).toEqual([])
  expect(idsFor('publice (Legea 544/2001)')).toEqual(['1003'])
})
