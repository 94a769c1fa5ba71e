import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import errandsFile from '../../resources/errands.json'
import { errandsSchema } from '../../src/main/config/guide-schema.ts'
import { forms as english } from '../../src/renderer/i18n/en/forms.ts'
import { forms as romanian } from '../../src/renderer/i18n/ro/forms.ts'
import { entriesOf } from '../../src/renderer/widgets/search/entries.ts'
import { createFinder } from '../../src/renderer/widgets/search/finder.ts'
import { catalogueOf, FORM_IDS } from '../../src/shared/forms/catalogue.ts'
import * as phraseSets from '../support/search-phrases.js'

const errands = errandsSchema.parse(errandsFile)

function searchIn(someErrands, formIds) {
  const find = createFinder(
    entriesOf(
      someErrands,
      catalogueOf([]).filter(({ id }) => formIds.includes(id)),
      false,
    ),
  )
  return (query) => find(query).map((found) => String(found.errand?.id ?? found.id ?? found.place))
}
const search = searchIn(errands, FORM_IDS)

test.each(Object.entries(phraseSets))('the best result is among the first three: %s', (_name, phrases) => {
  const cases = Object.entries(phrases).flatMap(([answers, queries]) => queries.map((query) => ({ query, answers })))
  const misses = cases
    .map((one) => ({ ...one, got: search(one.query).slice(0, 3) }))
    .filter(({ answers, got }) => !answers.split(' ').some((answer) => got.includes(answer)))
    .map(({ query, answers, got }) => `"${query}" gave [${got}] and not ${answers}`)
  expect(cases.length).toBeGreaterThanOrEqual(80)
  expect(misses, `of ${cases.length}`).toEqual([])
})

test.each([
  ['am vândut mașina', 'vandut-vehicul'],
  ['am cumpărat o mașină', 'cumparat-vehicul'],
  ['bought a car', 'cumparat-vehicul'],
  ['mostenire', 'mostenire'],
  ['deces', 'mostenire'],
  ['pensionar', 'scutire'],
])('the errand comes before its forms: %s', (query, errand) => {
  expect(search(query)[0]).toBe(errand)
})

test.each([
  ['am uitat parola', 'recovery'],
  ['nu pot să intru în cont', 'recovery'],
  ['I forgot my password', 'recovery'],
  ['vreau să-mi fac cont', 'register'],
  ['cont', 'register'],
  ['create an account', 'register'],
  ['am primit un PIN', 'activation'],
  ['activare cont', 'activation'],
  ['suport', 'support'],
  ['am nevoie de ajutor', 'support'],
  ['help', 'support'],
  ['întrebări frecvente', 'faq'],
  ['plătesc o amendă', 'fine'],
  ['pay a fine', 'fine'],
  ['termene', 'taxYear'],
  ['care e termenul de plată', 'taxYear'],
  ['deadlines', 'taxYear'],
  ['bunurile mele', 'assets'],
])('a screen of the terminal comes first: %s', (query, place) => {
  expect(search(query)[0]).toBe(place)
})

test.each([
  ['terenuri', '3'],
  ['terenurile', '3'],
  ['camioanele', '5'],
  ['cladirilor', 'cumparat-imobil'],
  ['scutere', '18'],
  ['vehiculul', '32'],
  ['tiruri', '5'],
  ['certif auto', '32'],
  ['ITL-016', '6'],
  ['loc de parcare', 'payments'],
])('a plural, a shortened word or the number of a paper form is understood: %s', (query, answer) => {
  expect(search(query).slice(0, 3)).toContain(answer)
})

test('every form and errand is found by its own title, in both languages', () => {
  const titles = [
    ...[romanian, english].flatMap(({ titles }) => FORM_IDS.map((id) => [titles[`form${id}`], String(id)])),
    ...errands.flatMap(({ id, title }) => Object.values(title).map((text) => [text, id])),
  ]
  expect(titles.filter(([title, id]) => !search(title).slice(0, 3).includes(id))).toEqual([])
})

test.each(['', '   ', '?!', 'vreau să', 'zzzzqq', 'pizza', 'vremea de mâine', '__proto__'])(
  '"%s" finds nothing',
  (query) => {
    expect(search(query)).toEqual([])
  },
)

test("an office's own errand is found by its own words, inflected or mistyped", () => {
  const own = { id: 'caine', title: { ro: 'Am un câine', en: 'I have a dog' }, summary: 'Cipul', keywords: 'animal' }
  const find = searchIn(errandsSchema.parse([{ ...own, steps: [{ title: 'Veniți', goTo: 'counter' }] }]), FORM_IDS)
  for (const query of ['cainele meu', 'dogs', 'animale', 'anmial']) expect(find(query)[0], query).toBe('caine')
})

test('whatever is typed, only forms on offer are found, each once', async () => {
  const find = searchIn([], [4])
  const typed = fc.oneof(fc.string({ unit: 'binary', maxLength: 100 }), fc.constantFrom('am vândut mașina', 'camion'))
  await fc.assert(
    fc.property(typed, (query) => {
      expect(find(query).filter((found) => /^\d+$/.test(found))).toBeOneOf([[], ['4']])
    }),
    { seed: 1, numRuns: 100 },
  )
})
