import { expect, test } from 'vitest'
import { slipMarkup } from '../../src/main/papers/slip.ts'
import { accountName, payerName } from '../../src/shared/account-name.ts'

const everywhere = (text) => ({
  office: text,
  title: text,
  facts: [{ label: text, value: text }],
  lists: [{ title: text, items: [text] }],
  lines: [{ label: text, amount: text }],
  total: { label: text, amount: text },
  notes: [text],
})
const tagsOf = (slip) => slipMarkup(slip).text.match(/<[^>]*>/g)

test("people's text adds no markup, wherever it stands", () => {
  expect(tagsOf(everywhere('</dd><img src="x"><!--'))).toEqual(tagsOf(everywhere('Ana')))
})

test('a fact with no value and an empty list are left out, and steps are numbered', () => {
  const facts = [{ label: 'Fără valoare', value: '' }]
  const lists = [
    { title: 'Pași', items: ['Unu', 'Doi'], numbered: true },
    { title: 'Nimic', items: [] },
  ]
  const { text } = slipMarkup({ office: 'Direcția', title: 'Dovadă', facts, lists, notes: [] })
  expect(text.replace(/(<[^>]*>|\s)+/g, ' ').trim()).toBe('Direcția Dovadă Pași 1. Unu 2. Doi')
})

test('a name longer than any real one is cut short, between letters', () => {
  const citizen = { surname: 'a', firstName: '😀'.repeat(50_000), companyName: `b${'😀'.repeat(50_000)}` }
  for (const name of [accountName(citizen), payerName(citizen)]) {
    expect(name).toMatch(/^[ab] ?(😀){100,150}…$/u)
  }
})
