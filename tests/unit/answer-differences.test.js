import { expect, test } from 'vitest'
import { READING_CALLS } from '../../src/main/backend/assumed-answers.ts'
import { compare } from '../../src/main/backend/differences.ts'

const THREAD = READING_CALLS['/api/dgitl/solicitare-view/{request}']
const message = (fields) => ({ type: '1', content: '', created: '', documente: [], ...fields })
const compareHistory = (istoric) => compare({ status_code: 200, data: { cerere: 5, istoric } }, THREAD)

test('a list counts as empty only if it is empty in every row, and may be sent as an object', () => {
  expect(compareHistory([message(), message()]).emptyLists).toEqual(['data.istoric[].documente'])
  expect(compareHistory({ 0: message(), 4: message({ documente: [{ id: 1, name: '' }] }) }).emptyLists).toEqual([])
})

test('each difference is named once, with its types', () => {
  const rows = [{ type: 'unu' }, { type: 'doi' }, { type: undefined }, { type: true, documente: 'x' }].map(message)
  expect(compareHistory(rows).differences).toEqual([
    { kind: 'type', field: 'data.cerere', expected: 'object', found: 'number' },
    { kind: 'type', field: 'data.istoric[].type', expected: 'number', found: 'text' },
    { kind: 'missing', field: 'data.istoric[].type' },
    { kind: 'type', field: 'data.istoric[].type', expected: 'number', found: 'boolean' },
    { kind: 'type', field: 'data.istoric[].documente', expected: 'list', found: 'text' },
  ])
})
