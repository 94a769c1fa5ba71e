import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { packRequests, unpackRequests } from '../../src/shared/packed-requests.ts'

const FIELDS = ['id', 'number', 'subject', 'status', 'statusBackground', 'statusForeground', 'created', 'updated']
const eachField = (valueOf) => Object.fromEntries(FIELDS.map((field) => [field, valueOf(field)]))

test('a list comes out as it went in, and no text can spill into the next field', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'ș', ' ', '\n', '\0', '😀'), maxLength: 4 })
  const withoutNul = (request) => eachField((field) => request[field].replaceAll('\0', ''))
  fc.assert(
    fc.property(fc.array(fc.record(eachField(() => text))), (requests) => {
      expect(unpackRequests(packRequests(requests))).toEqual(requests.map(withoutNul))
    }),
    { seed: 1 },
  )
})
