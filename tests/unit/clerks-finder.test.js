import { expect, test } from 'vitest'
import { createClerksFinder } from '../../src/renderer/features/desk/clerks-finder.ts'
import { catalogueOf } from '../../src/shared/forms/catalogue.ts'

const find = createClerksFinder(catalogueOf([], 'person'), true)

test.each([
  ['cert', 1],
  ['certificat', 1],
  ['certificat auto', 32],
  ['ITL 005', 4],
  ['radiere', 6],
  ['plati', 'payments'],
])('Enter after "%s" opens %s', (typed, expected) => {
  const [first] = find(typed)
  expect(first.id ?? first.place).toBe(expected)
})
