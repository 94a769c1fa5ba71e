// What the office says of the day, and the config keys that it says it with.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { describeProblems } from '../../src/main/commands/check-config-command.ts'
import { loadConfig } from '../../src/main/config/load.ts'
import { errandsOf, officeProfileOf } from '../../src/main/config/office-guide.ts'
import { OfficeDay } from '../../src/main/office/office-day.ts'
import { catalogueOf } from '../../src/shared/forms/catalogue.ts'
import { scratchFolder, startMain, useSandbox } from '../support/main.js'

const sandbox = useSandbox()
const both = (text) => ({ ro: text, en: text })

function load(office, rest = {}, files = {}) {
  const folder = scratchFolder()
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text)
  writeFileSync(join(folder, 'terminal.json'), JSON.stringify({ mode: 'kiosk', backend: 'sandbox', office, ...rest }))
  return loadConfig(join(folder, 'terminal.json'))
}

async function todayAt(moment, office = {}) {
  const { config, problems } = load(office)
  expect(problems).toEqual([])
  const day = new OfficeDay({
    office: config.office,
    nowMs: () => Date.parse(moment),
    file: { read: async () => undefined },
  })
  await day.loadHolidays()
  return day.today
}

describe('today', () => {
  test.each([
    ['2027-01-10T21:59:59Z', '2027-01-10', ['mereu']],
    ['2027-01-10T22:00:00Z', '2027-01-11', ['mereu', 'în ianuarie']],
    ['2027-01-15T21:59:59Z', '2027-01-15', ['mereu', 'în ianuarie']],
    ['2027-01-15T22:00:00Z', '2027-01-16', ['mereu']],
  ])('at %s it is %s in Bucharest, with the notices of that day', async (moment, date, texts) => {
    const notices = [{ text: 'mereu' }, { text: 'în ianuarie', from: '2027-01-11', until: '15.01.2027' }]
    expect(await todayAt(moment, { notices })).toMatchObject({ date, notices: texts.map(both) })
  })

  const closedDays = ['2027-01-04', 'saturday', { from: '2027-08-09', until: '2027-08-10', reason: 'Inventar' }]
  test.each([
    ['2027-01-02', { reason: { ro: 'Anul nou', en: 'New Year’s Day' } }],
    ['2027-01-04', {}],
    ['2027-01-05', null],
    ['2027-01-09', {}],
    ['2027-03-08', null],
    ['2027-05-03', { reason: { ro: expect.stringContaining('Pa'), en: 'Easter Monday' } }],
    ['2027-08-10', { reason: both('Inventar') }],
    ['2027-08-11', null],
  ])('the counters on %s', async (date, closed) => {
    expect((await todayAt(`${date}T08:00:00Z`, { closedDays })).closed).toEqual(closed)
  })

  test('it follows the backend’s clock once that has answered, and the page is told', async () => {
    const { client, officeDay } = await startMain(sandbox)
    const told = []
    const timer = officeDay.on('changed', ({ date }) => told.push(date)).watch()
    onTestFinished(() => clearInterval(timer))
    client.clock.observe('Thu, 01 Apr 2032 09:00:00 GMT')
    await vi.waitFor(() => expect(told).toEqual(['2032-04-01']), { timeout: 15_000 })
  })
})

describe('the config', () => {
  const garage = {
    id: 'garaj',
    title: 'Garaj',
    summary: 'Declarați-l.',
    steps: [{ title: 'Pas', forms: [{ id: 40 }] }],
  }

  test('adds, renames and withdraws a form', () => {
    const forms = [
      { id: 40, title: 'Garaj' },
      { id: 30, title: 'Modificare' },
      { id: 25, withdrawn: true },
    ]
    const changes = load({ forms }).config.office.forms
    const find = (id, taxpayer) => catalogueOf(changes, taxpayer).find((form) => form.id === id)
    expect(find(40, 'person')).toEqual({ id: 40, group: 'other', title: both('Garaj') })
    expect(find(30, 'company')).toMatchObject({ group: 'property', title: both('Modificare') })
    expect([find(30, 'person'), find(25)]).toEqual([undefined, undefined])
  })

  test('adds one errand, hides another, and chooses the tiles', () => {
    const loaded = load({
      forms: [
        { id: 40, title: 'Garaj' },
        { id: 32, title: 'Atestare auto' },
      ],
      errands: [garage, { id: 'scutire', hidden: true }],
      tiles: ['payments', { errand: 'garaj' }, { form: 40 }],
    })
    const errands = errandsOf(loaded.config.office)
    expect(errands.map(({ id }) => id).slice(-4)).toEqual(['mostenire', 'platit-in-plus', 'date-gresite', 'garaj'])
    expect(errands.find(({ id }) => id === 'vandut-vehicul').steps[1].forms).toEqual([{ id: 32 }])
    expect(officeProfileOf(loaded).tiles).toMatchObject([{ place: 'payments' }, { title: both('Garaj') }, { id: 40 }])
  })

  test('has the name and the terms in two languages', () => {
    const legal = { termsFile: { ro: 'ro.txt', en: 'en.txt' }, privacyFile: 'ro.txt' }
    const { config, files } = load(
      { name: { ro: 'Direcția', en: 'Office' } },
      { legal },
      { 'ro.txt': 'Da\n', 'en.txt': 'Yes' },
    )
    expect(config.office.name).toEqual({ ro: 'Direcția', en: 'Office' })
    expect(files).toMatchObject({ terms: { ro: 'Da', en: 'Yes' }, privacy: both('Da') })
  })

  test.each([
    [{ colour: ' #F0A ' }, { colour: '#ff00aa' }],
    [{ portalUrl: 'https://portal.example/#/auth/login' }, { portalUrl: 'https://portal.example/' }],
  ])('takes %j as people paste it', (office, expected) => {
    expect(load(office).config.office).toMatchObject(expected)
  })

  test.each([
    [{ notices: [{ text: 'x', from: '2027-02-30' }] }, 'notices.0.from', 'o zi din calendar'],
    [{ notices: [{ text: 'x', from: '2027-02-02', until: '2027-02-01' }] }, 'notices.0.until', 'nu este înainte'],
    [{ closedDays: ['sâmbătă'] }, 'closedDays.0', 'saturday'],
    [{ closedDays: [{ from: 'mâine' }] }, 'closedDays.0.from', 'o zi din calendar'],
    [{ calendar: { dueDates: ['03-31'] } }, 'calendar.dueDates.0', 'cu tot cu an'],
    [{ colour: 'verde' }, 'colour', '#0f4f92'],
    [{ email: 'taxe' }, 'email', 'email'],
    [{ forms: [{ id: 40 }] }, 'forms.0.id', 'title'],
    [{ errands: [garage] }, 'errands.0.steps.0.forms.0.id', 'office.forms'],
    [{ errands: [{ id: 'scutiri', hidden: true }] }, 'errands.0.id', 'scutire'],
    [{ tiles: ['plata'] }, 'tiles.0', 'payments'],
    [{ tiles: [{ form: 4 }], forms: [{ id: 4, withdrawn: true }] }, 'tiles.0', 'oferă'],
  ])('names the mistake in %j', (office, key, words) => {
    expect(load(office).problems).toEqual([
      { code: 'invalidKey', subject: `office.${key}`, detail: expect.stringContaining(words) },
    ])
  })

  test('is checked in one language', () => {
    expect(describeProblems(load({ colour: 'verde', culoare: 1 }).problems).split('\n')).toEqual([
      'Configurația nu poate fi folosită:',
      '  office.colour: valoarea este greșită (o culoare de forma "#0f4f92")',
      '  office.culoare: cheia nu există; verificați cum este scrisă',
    ])
  })
})
