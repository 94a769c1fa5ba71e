import { execFileSync } from 'node:child_process'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { renderSlip } from '../../src/main/papers/slip.ts'
import { layOutSlip } from '../../src/main/papers/slip-layout.ts'
import { wrapText } from '../../src/main/papers/wrap-text.ts'
import { accountName, payerName } from '../../src/shared/account-name.ts'
import { pageSizeMm, pdfText } from '../support/cups.js'

const slip = (parts) => ({ office: 'Direcția', title: 'Dovadă de plată', facts: [], notes: [], ...parts })

/** Where the text of a PDF starts and ends across the page, in millimetres. */
function inkAcrossMm(bytes) {
  const boxes = execFileSync('pdftotext', ['-bbox', '-', '-'], { input: bytes, encoding: 'utf8' })
  const edges = [...boxes.matchAll(/xM(?:in|ax)="([\d.]+)"/g)].map(([, points]) => (points * 25.4) / 72)
  return [Math.min(...edges), Math.max(...edges)]
}

describe.each([
  ['A4', 210, 170],
  ['roll-80', 80, 72],
  ['roll-58', 58, 48],
])('on %s', (paper, widthMm, printableMm) => {
  test('a slip is one page with its text as given', async () => {
    const parts = {
      facts: [
        { label: 'Plătitor', value: `${'Ștefan Țăranu'.normalize('NFD')}\t<b>(ş)\\` },
        { label: 'Fără valoare', value: '' },
      ],
      lists: [
        { title: 'Pași', items: ['Unu', 'Doi'], numbered: true },
        { title: 'Nimic', items: [] },
      ],
      lines: [{ label: 'Impozit pe clădiri', amount: '1.234,56 lei' }],
      total: { label: 'Total', amount: '1.234,56 lei' },
      notes: ['Păstrați această dovadă.'],
    }
    const { bytes, pages } = await renderSlip(slip(parts), paper)
    expect([pages, pageSizeMm(bytes)[0]]).toEqual([1, widthMm])
    expect(pdfText(bytes).replace(/\s+/g, ' ').trim()).toBe(
      'Direcția Dovadă de plată Plătitor Ștefan Țăranu <b>(ş)\\ Pași 1. Unu 2. Doi ' +
        'Impozit pe clădiri 1.234,56 lei Total 1.234,56 lei Păstrați această dovadă.',
    )
  })

  test('long text and many lines flow on to numbered pages, and stay where the printer reaches', async () => {
    const lines = Array.from({ length: 80 }, (_, index) => ({ label: `Taxa ${index}`, amount: `${index},00 lei` }))
    const facts = [
      { label: 'Mesaj', value: 'cuvânt '.repeat(900) },
      { label: 'Cod', value: 'W'.repeat(200) },
    ]
    const { bytes, pages } = await renderSlip(slip({ facts, lines }), paper)
    const text = pdfText(bytes)

    expect(text).toMatch(new RegExp(`${pages} ?/ ?${pages}`))
    expect(text.match(/cuvânt/g)).toHaveLength(900)
    expect(text.match(/W/g)).toHaveLength(200)
    expect(text.match(/Taxa (\d+)\s+\1,00 lei/g)).toHaveLength(80)
    const [left, right] = inkAcrossMm(bytes)
    expect(left).toBeGreaterThan((widthMm - printableMm) / 2 - 0.3)
    expect(right).toBeLessThan((widthMm + printableMm) / 2 + 0.3)
  })
})

test.each([
  ['one word', 'W'],
  ['many words', 'un nume '],
  ['spaces', ' '],
  ['combining marks', 'a\u0301\u0323\u0323\u0323\u0323'],
])('laying out a long text of %s measures each letter only a few times', (_name, piece) => {
  const value = piece.repeat(20_000)
  let measuredLetters = 0
  layOutSlip(slip({ facts: [{ label: 'Nume', value }] }), 'roll-80', (text) => {
    measuredLetters += text.length
    return 6 * text.length
  })
  expect(measuredLetters).toBeLessThan(5 * value.length)
})

test('wrapping loses no letter and overfills no line', async () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'ș', '😀', ' ', '\n', 'b'.repeat(70)) })
  const widthOf = (piece) => [...piece].length
  const property = fc.property(text, fc.integer({ min: 1, max: 200 }), (given, maxWidth) => {
    const lines = wrapText(given, maxWidth, widthOf)
    expect(lines.join('').replaceAll(' ', '')).toBe(given.replace(/\s/g, ''))
    expect(lines.filter((line) => widthOf(line) > maxWidth || !line.isWellFormed())).toEqual([])
  })
  await fc.assert(property, { seed: 1 })
})

test('a name longer than any real one is cut short, between letters', () => {
  const citizen = { surname: 'a', firstName: '😀'.repeat(50_000), companyName: `b${'😀'.repeat(50_000)}` }
  for (const name of [accountName(citizen), payerName(citizen)]) {
    expect(name).toMatch(/^[ab] ?(😀){100,150}…$/u)
  }
})
