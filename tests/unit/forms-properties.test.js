import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { askedTopics, fieldsOf } from '../../src/shared/forms/asked.ts'
import { blankGroups } from '../../src/shared/forms/blank-payload.ts'
import { readDescription } from '../../src/shared/forms/description.ts'
import { buildPayload } from '../../src/shared/forms/payload.ts'

const RUNS = { seed: 544, numRuns: 400 }

const junk = fc.jsonValue({ maxDepth: 1 })
const mostly = (wanted) => fc.oneof({ arbitrary: wanted, weight: 8 }, { arbitrary: junk, weight: 1 })
const listOf = (item) => mostly(fc.array(mostly(item), { maxLength: 3 }))

// Few keys, so that branches find their questions, loop back on themselves and collide.
const key = fc.constantFrom('a', 'b', 'calitateSolicitant', 'tip_taxa', '0', '__proto__', 'constructor', 'toString')
const group = fc.constantFrom('informatii', 'informatii', 'values', 'banca', 'files', 'idForm', '__proto__', 'valueOf')

const element = fc.record({
  directive: mostly(fc.constantFrom('input-element', 'textarea-element', 'select-element')),
  type: mostly(fc.constantFrom('text', 'number', 'checkbox', 'radio')),
  placeholder: mostly(fc.string()),
  required: fc.constantFrom(false, null, 0),
  key: mostly(key),
  section: mostly(group),
  ngModel: mostly(fc.tuple(group, fc.array(key, { maxLength: 3 })).map((path) => path.flat().join('.'))),
  values: listOf(fc.record({ id: mostly(fc.nat(2)), name: junk })),
})
const plain = fc.record({ headerInfo: junk, customTemplate: fc.constant('formElements'), items: listOf(element) })
const conditional = fc.record({
  customTemplate: fc.constant('subFormElements'),
  keyCheck: mostly(key),
  items_arr: listOf(listOf(plain)),
})
const description = fc.record({
  informatii: listOf(fc.oneof(plain, conditional)),
  documente: listOf(fc.record({ name: mostly(key), label: junk })),
})

test('any JSON at all is read or turned down, without throwing', async () => {
  const anyParts = fc.record({ informatii: fc.jsonValue(), documente: fc.jsonValue() })
  await fc.assert(
    fc.property(fc.oneof(fc.jsonValue(), anyParts), (data) => {
      expect([undefined, 25]).toContain(readDescription(25, data)?.id)
    }),
    RUNS,
  )
})

test('whatever is described, names are safe and answers stay where answers may go', async () => {
  const builtIns = () => [Object.prototype, Array.prototype, Object.prototype.valueOf].map(Object.getOwnPropertyNames)
  const before = builtIns()
  let payloadCount = 0

  await fc.assert(
    fc.property(description, (data) => {
      const form = readDescription(25, data)
      const answer = (field) => (field.kind === 'tick' ? true : (field.options?.[0].value ?? '1'))
      const values = Object.fromEntries(form.topics.flatMap(fieldsOf).map((field) => [field.name, answer(field)]))
      const declarations = { truthful: true, electronicActs: false, privacy: true }
      const filing = { values, rows: {}, files: {}, homeAddressId: '7', officeAddressId: '', declarations }

      const names = askedTopics(form, filing).flatMap(({ rows }) => rows.flatMap(fieldsOf).map(({ name }) => name))
      expect(names.filter((name) => !/^f\d+(r\d+)?$/.test(name))).toEqual([])
      expect(new Set(names).size).toBe(names.length)

      const payload = buildPayload(form, filing, 0)
      if (!payload) return
      payloadCount++
      const sent = JSON.parse(JSON.stringify(payload))
      expect(sent).toMatchObject({ idForm: 25, subsemnatul: { source_adresa: '7' }, terms: true })
      expect(Object.values(sent.files).flat()).toEqual([])
      expect(Object.keys(blankGroups('')).filter((name) => typeof sent[name] !== 'object')).toEqual([])
    }),
    RUNS,
  )
  expect(payloadCount).toBeGreaterThan(RUNS.numRuns / 2)
  expect(builtIns()).toEqual(before)
})
