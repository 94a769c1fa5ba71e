import { expect, test } from 'vitest'
import { inEnglish } from '../../src/renderer/features/new-request/in-english.ts'
import { FORMS } from '../../src/sandbox/requests/forms/index.ts'
import { fieldsOf } from '../../src/shared/forms/asked.ts'
import { blankFiles } from '../../src/shared/forms/blank-payload.ts'
import { readDescription } from '../../src/shared/forms/description.ts'
import { input, paper, section, select } from '../../src/testing/sandbox/form-parts.ts'

/** The words that came from the backend. */
function wordsIn({ topics, papers }) {
  const fields = topics.flatMap(fieldsOf).filter(({ label }) => typeof label === 'string')
  const headings = topics.flatMap(({ title, sections }) => [title, ...sections.map(({ heading }) => heading)])
  const labels = [...fields, ...fields.flatMap(({ options = [] }) => options), ...papers].map(({ label }) => label)
  return [...headings, ...labels].filter((text) => typeof text === 'string')
}

test('known keys and terms get English words, and the rest stays as the office wrote it', () => {
  const fields = [input('marca', 'Marca și tipul'), select('culoare', 'Culoare', ['REMORCA', 'Roșu'])]
  const form = readDescription(25, {
    informatii: [section('Vehiculul', ...fields)],
    documente: [paper('ci', 'Buletin'), paper('altceva', 'Alt act')],
  })
  expect(wordsIn(inEnglish(form))).toEqual([
    'The vehicle',
    'Make · Marca și tipul',
    'Culoare',
    'Trailer',
    'Roșu',
    'Identity card · Buletin',
    'Alt act',
  ])
})

test('every paper that the backend has a key for, and every form of the sandbox, has English words', () => {
  const allPapers = { id: 25, sections: [], slots: Object.keys(blankFiles()).map((key) => paper(key, key)) }
  const unchanged = [allPapers, ...FORMS].flatMap(({ id, sections, slots }) => {
    const form = readDescription(id, { informatii: sections, documente: slots })
    const english = wordsIn(inEnglish(form))
    return wordsIn(form).filter((text, at) => text === english[at])
  })
  expect([...new Set(unchanged)].toSorted()).toEqual(['2%', '5%', 'August', 'Moped'])
})
