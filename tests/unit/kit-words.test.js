import { expect, test } from 'vitest'
import { en } from '../../src/renderer/i18n/en/index.ts'
import { ro } from '../../src/renderer/i18n/ro/index.ts'
import { WORDS } from '../../src/testing/words.ts'

test.each(Object.entries(WORDS))("the QA kit has the app's words for %s", (key, [romanian, english]) => {
  expect(ro).toHaveProperty(key, romanian)
  expect(en).toHaveProperty(key, english)
})
