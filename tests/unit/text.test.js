import { expect, test } from 'vitest'
import { foldForSearch, matchesSearch, normalizeDiacritics } from '../../src/shared/text.ts'

test('cedillas become commas below, composed or not, and other languages keep theirs', () => {
  expect(normalizeDiacritics('\u015E\u015F\u0162\u0163 s\u0327 t\u0326 a\u0306 ç')).toBe('ȘșȚț ș ț ă ç')
})

test('folding drops case, diacritics and extra spaces', () => {
  expect(foldForSearch('  ÎNȘTIINȚARE \n de\u00A0plată ')).toBe('instiintare de plata')
})

test.each([
  ['cladiri declar', true],
  ['DECLARA\u0162IE', true],
  ['(itl', true],
  [' ', true],
  ['cladiri teren', false],
  ['.*', false],
])('searching for %j gives %s', (query, found) => {
  expect(matchesSearch('Declarație pentru clădiri (ITL 001)', query)).toBe(found)
})
