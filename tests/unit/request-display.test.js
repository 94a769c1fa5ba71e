import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { htmlOfMessage, replyAsHtml } from '../../src/main/backend/message-text.ts'
import { asHtml } from '../../src/renderer/ui/as-html.ts'
import { legibleOn } from '../../src/renderer/widgets/requests/legible-colours.ts'
import { timestampOf } from '../../src/shared/dates.ts'

describe('a typed reply', () => {
  const CHARACTERS = { lt: '<', gt: '>', amp: '&', '#38': '&' }
  const asBrowserShows = (html) =>
    html
      .replaceAll('<br>', '\n')
      .replace(/<[a-z/!?][^>]*>?/gi, '')
      .replace(/&(lt|gt|amp|#38);/g, (_entity, name) => CHARACTERS[name])
  const backends = {
    'stores it as it came': (content) => content,
    'escapes it': (content) => `<p>${content.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</p>`,
  }
  const pieces = ['<', '>', '&', ' ', '\n', 'b', '/', ';', 'lt;', 'amp;', '#38;', '<b>', '<br>', '<!--', 'ș']
  const typed = fc.array(fc.constantFrom(...pieces)).map((parts) => parts.join(''))

  test.each(Object.entries(backends))('reads as typed from a backend that %s', async (_name, store) => {
    const readsAsTyped = (text) => expect(asBrowserShows(asHtml(htmlOfMessage(store(replyAsHtml(text)))))).toBe(text)
    await fc.assert(
      fc.property(typed, (text) => void readsAsTyped(text)),
      { seed: 4, numRuns: 2000 },
    )
  })

  test('is sent unchanged when nothing in it looks like markup', () => {
    expect(replyAsHtml('a < b, Ion & Maria > 2')).toBe('a < b, Ion & Maria > 2')
  })
})

test.each([
  ['#1e7b4b', '#ffffff', '#ffffff'],
  ['#ffffff', '#767676', '#767676'],
  ['#ffffff', '#777777', '#000000'],
  ['#f7b924', '#ffffff', '#000000'],
  ['#000080', '#000080', '#ffffff'],
  ['#000080', undefined, '#ffffff'],
])('on %s, a badge that asks for %s text gets %s', (background, wanted, expected) => {
  expect(legibleOn(background, wanted)).toBe(expected)
})

test('dates of any spelling sort together, with no date as the oldest', () => {
  const ordered = [null, 1e9, '31.12.2025', '2026-01-02 08:00:00', '2026-02-01T10:00:00Z']
  expect([...ordered].reverse().sort((a, b) => timestampOf(a) - timestampOf(b))).toEqual(ordered)
})
