import { expect, test } from 'vitest'
import errands from '../../resources/errands.json'
import { ro } from '../../src/renderer/i18n/ro/index.ts'

const textsIn = (part) => (part instanceof Object ? Object.values(part).flatMap(textsIn) : [String(part)])
const having = (texts, words) => texts.filter((text) => new RegExp(`(?<!\\p{L})(${words})(?!\\p{L})`, 'iu').test(text))

test('a request is a "solicitare", except in the legal names of forms', () => {
  expect(having(textsIn([ro, errands]), 'cerer\\p{L}+')).toEqual([ro.forms.titles.form25, ro.forms.titles.form26])
})

test('no text says "tu"', () => {
  const informal = 'tu|tău|ta|tale|tăi|îți|te|ești|poți|vrei|(ce|dacă|nu) ai|să (scrii|faci|vezi|plătești)'
  expect(having(textsIn(ro), informal)).toEqual([])
})
