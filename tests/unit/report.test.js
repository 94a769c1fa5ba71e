import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { gzipSync } from 'node:zlib'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { reportCsv } from '../../src/main/report/csv.ts'
import { addUp } from '../../src/main/report/figures.ts'
import { findLogFiles } from '../../src/main/report/log-files.ts'
import { reportPage } from '../../src/main/report/page.ts'
import { parsePeriod } from '../../src/main/report/period.ts'
import { scratchFolder } from '../support/main.js'

/** Written by the first release's app: a filing and a payment, a closing by staff, and an outage. */
const RELEASED_LOG = join(import.meta.dirname, '../support/released/audit.log')

/** Each event is `[time in December 2026 or in full, event, fields]`. */
const logOf = (terminal, ...events) =>
  events
    .map(([when, event, fields]) => {
      const time = new Date(when.length > 8 ? when : `2026-12-${when}Z`).toISOString()
      return `${JSON.stringify({ level: 30, v: 1, time, terminal, event, ...fields })}\n`
    })
    .join('')

async function reportOn(files, period = '2026-12') {
  const folder = scratchFolder()
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    if (content === RELEASED_LOG) copyFileSync(content, join(folder, name))
    else writeFileSync(join(folder, name), content)
  }
  const { logs, ignored } = await findLogFiles([folder])
  const figures = await addUp(parsePeriod(period), logs)
  const csv = reportCsv(figures)
  return { figures, ignored, csv, rows: csv.split('\r\n').slice(1, -1), page: reportPage(figures) }
}

const rowsOf = async (...events) => (await reportOn({ 'audit.log': logOf('A', ...events) })).rows
const call = (method, outcome = 'ok') => ['02T10:00', 'bridge.call', { method, outcome }]

test("the first release's log is read, and is named after its folder", async () => {
  const { csv, figures } = await reportOn({ 'hol/.config/dgitl-kiosk/logs/audit.log': RELEASED_LOG })
  expect(figures.damagedLines).toBe(0)
  expect(csv.split('\r\n')).toEqual([
    '\ufeffTerminal;Indicator;Categorie;Detaliu;Valoare',
    'hol;Vizite;ora 16;;2',
    'hol;Cereri;Cerere fără tip în jurnal;Depuse;1',
    'hol;Plăți;Plătite și înregistrate;;1',
    'hol;Operațiuni terminate;Autentificare;;1',
    'hol;Operațiuni terminate;Plată;;1',
    'hol;Ore în afara serviciului;Fără legătură cu serverul;;0,0006',
    'hol;Ore în afara serviciului;Închis de personal;;0,0006',
    '',
  ])
})

test('an upgraded terminal is one terminal, and copies of a log count once', async () => {
  const released = readFileSync(RELEASED_LOG, 'utf8')
  const upgraded = released + logOf('Chioșc 1', ['25T14:15', 'terminal.started'], ['26T14:00', 'visit.begun'])
  const { rows } = await reportOn({
    'nov/hol/audit.log': released,
    'dec/hol/audit.log.1.gz': gzipSync(upgraded),
    'dec/hol/audit.log': logOf('Chioșc 1', ['27T14:00', 'visit.begun']),
    'dec/etaj.log': released,
  })
  expect(rows.filter((row) => row.includes('Vizite'))).toEqual(['Chioșc 1;Vizite;ora 16;;4', 'etaj;Vizite;ora 16;;2'])
})

test("the time that one clerk works is no outage in another clerk's log", async () => {
  const shift = (from, until) => [
    [from, 'terminal.started'],
    [until, 'terminal.stopped'],
  ]
  const { rows } = await reportOn({
    'ana/audit.log': logOf('A', ...shift('01T08:00', '01T12:00'), ...shift('01T17:00', '01T18:00')),
    'ion/audit.log': logOf('A', ...shift('01T12:30', '01T16:00')),
  })
  expect(rows).toEqual(['A;Ore în afara serviciului;Aplicație oprită;;1,5'])
})

test('two clerks who run the app at once are no crash', async () => {
  const { rows } = await reportOn({
    'ana/audit.log': logOf('A', ['01T08:00', 'terminal.started'], ['01T16:00', 'terminal.stopped']),
    'ion/audit.log': logOf('A', ['01T12:00', 'terminal.started'], ['01T15:30', 'terminal.stopped']),
  })
  expect(rows.join()).not.toContain('Opriri bruște')
})

test.each(['terminal.stopped', 'staff.closed'])(
  "one clerk's %s ends when another signs a citizen in",
  async (event) => {
    const signIn = ['01T13:30', 'bridge.call', { method: 'session.signIn', outcome: 'ok' }]
    const { rows } = await reportOn({
      'ana/audit.log': logOf('A', ['01T13:00', event]),
      'ion/audit.log': logOf('A', ['01T12:30', 'terminal.started'], signIn, ['01T18:00', 'terminal.stopped']),
    })
    expect(rows).toEqual([expect.stringMatching(/^A;Ore în afara serviciului;.*;0,5$/)])
  },
)

test('a page that cannot be shown is time out of service, until it is back', async () => {
  const lost = ['01T08:00', 'terminal.out-of-service', { reason: 'page' }]
  expect(await rowsOf(lost, ['01T10:00', 'page.back'], ['01T12:00', 'terminal.stopped'])).toEqual([
    'A;Ore în afara serviciului;Ecranul nu a putut fi afișat;;2',
  ])
})

test("months and hours are Bucharest's, in summer too", async () => {
  const times = ['2026-07-01T09:00Z', '2026-11-30T21:59Z', '2026-11-30T22:00Z', '31T21:59', '31T22:00']
  const files = { 'audit.log': logOf('A', ...times.map((time) => [time, 'visit.begun'])) }
  expect((await reportOn(files)).rows).toEqual(['A;Vizite;ora 00;;1', 'A;Vizite;ora 23;;1'])
  expect((await reportOn(files, '2026')).rows).toEqual([
    'A;Vizite;ora 00;;1',
    'A;Vizite;ora 12;;1',
    'A;Vizite;ora 23;;2',
  ])
  for (const wrong of ['2026-13', '2026-1', '12-2026', '']) expect(parsePeriod(wrong)).toBeUndefined()
})

test('a filing counts once, under its form', async () => {
  const filed = ['02T10:00', 'filing.ended', { form: 4, outcome: 'filed' }]
  expect(await rowsOf(call('certificate.request'), filed, call('forms.file'), call('forms.file'))).toEqual([
    'A;Cereri;Certificat de atestare fiscală;Depuse;1',
    'A;Cereri;Declararea unui vehicul sub 12 tone;Depuse;1',
  ])
})

test('a payment that a crash cut short is unknown', async () => {
  const rows = await rowsOf(['02T10:00', 'payment.started'], ['02T10:01', 'terminal.started'])
  expect(rows).toEqual(['A;Plăți;Rezultat necunoscut;;1', 'A;Opriri bruște;;;1'])
})

test.each([
  [[call('session.signIn', 'rejected')], 'idle', 'Renunțări;Autentificare;După o eroare sau un refuz'],
  [[call('session.signIn', 'rejected'), call('session.signIn')], 'idle', 'Operațiuni terminate;Autentificare;'],
  [[call('recovery.start')], 'cleared', 'Renunțări;Recuperarea parolei;Au încheiat vizita'],
  [[['02T10:00', 'filing.opened', { form: 29 }]], 'idle', 'Renunțări;Contestație;Au plecat de la terminal'],
  [[call('payments.review')], 'logout', 'Renunțări;Plată;Au încheiat vizita'],
])('a visit with %j that ends by %s is %s', async (events, outcome, row) => {
  expect(await rowsOf(...events, ['02T10:05', 'visit.ended', { outcome }])).toEqual([`A;${row};1`])
})

describe('time out of service', () => {
  const hoursOf = async (...events) =>
    (await rowsOf(...events)).filter((row) => row.includes(';Ore ')).map((row) => row.split(';').slice(2).join(' '))

  test('is cut at the edges of the month, and follows a closing across a restart and a rotation', async () => {
    const { rows } = await reportOn({
      'audit.log': logOf('A', ['01T02:00', 'terminal.started'], ['01T03:00', 'staff.reopened']),
      'audit.log.10': logOf('A', ['2026-11-20T10:00Z', 'staff.closed']),
      'audit.log.2': logOf('A', ['01T01:00', 'terminal.stopped']),
    })
    expect(rows).toEqual([
      'A;Ore în afara serviciului;Închis de personal;;4',
      'A;Ore în afara serviciului;Aplicație oprită;;1',
    ])
  })

  test('counts a power cut from the last sign of life, and not from the last visit', async () => {
    const cut = [
      ['02T16:00', 'visit.ended'],
      ['03T07:00', 'terminal.started'],
    ]
    expect(await hoursOf(...cut)).toEqual([])
    const told = ['03T07:00', 'terminal.interrupted', { downMs: 1_800_000 }]
    expect(await hoursOf(...cut, told)).toEqual(['Avarie sau pană de curent  0,5'])
  })

  test('ends with the log, and is not doubled by a clock that was set back', async () => {
    const reminder = (time) => [time, 'terminal.out-of-service', { reason: 'unreachable' }]
    const events = [
      ['02T10:00', 'backend.lost'],
      reminder('02T11:00'),
      reminder('2001-01-01T00:00Z'),
      reminder('02T12:00'),
    ]
    expect(await hoursOf(...events)).toEqual(['Fără legătură cu serverul  2'])
  })

  test.each([
    ['alone', {}],
    ['before a rotation', { 'audit.log': logOf('A', ['20T08:00', 'visit.begun'], ['21T08:00', 'terminal.stopped']) }],
  ])('drops the interval that ends at a start dated 2036, and keeps the outage after it: %s', async (_name, newer) => {
    const { rows, figures, page } = await reportOn({
      'audit.log.1': logOf(
        'A',
        ['02T04:00', 'terminal.stopped'],
        ['2036-02-07T06:28Z', 'terminal.started'],
        ['02T10:00', 'backend.lost'],
        ['02T13:00', 'backend.back'],
      ),
      ...newer,
    })
    expect(rows.filter((row) => row.includes(';Ore '))).toEqual([
      'A;Ore în afara serviciului;Fără legătură cu serverul;;3',
    ])
    expect(figures.droppedIntervals).toBe(1)
    expect(page).toContain('ceasul terminalului a fost greșit: 1.')
  })

  test('keeps a night whose morning puts the clock right by a minute', async () => {
    const night = [
      ['02T18:00', 'terminal.stopped'],
      ['03T06:00', 'terminal.started'],
      ['03T05:59', 'visit.begun'],
    ]
    expect(await hoursOf(...night)).toEqual(['Aplicație oprită  12'])
  })

  test('counts the hours that a clock went through twice only once', async () => {
    const outage = (from, until) => [
      [from, 'backend.lost'],
      [until, 'backend.back'],
    ]
    const events = [...outage('02T10:00', '02T11:00'), ...outage('02T09:00', '02T10:30')]
    expect(await hoursOf(...events)).toEqual(['Fără legătură cu serverul  1,5'])
  })
})

test('damaged lines are counted, and the lines around them are read', async () => {
  const visit = (day) => logOf('A', [`0${day}T10:00`, 'visit.begun'])
  const { rows, figures, ignored } = await reportOn({
    'a/audit.log': `${visit(1)}{"level":30,"ti\n${'x'.repeat(300_000)}\n\0\0\0${visit(2)}null\n{"time":"x","event":"y"}`,
    'b/audit.log': Buffer.from(`\ufeff${visit(3).replace('\n', '\r\n')}`, 'utf16le'),
    'b/000003.log': 'not ours',
  })
  expect(rows).toEqual(['A;Vizite;ora 12;;3'])
  expect(figures.damagedLines).toBe(4)
  expect(ignored).toEqual([expect.stringContaining('000003.log')])
})

test.each([
  ['=cmd|calc!A1', "'=cmd|calc!A1"],
  ['\t@SUM(1)', "'@SUM(1)"],
  ['\0-1+1', "' -1+1"],
  ['a";=1+1\r\n=2', '"a"";\'=1+1  =2"'],
  ['a,+1', '"a,\'+1"'],
])('the name %j is text in the CSV', async (name, cell) => {
  const { rows } = await reportOn({ 'audit.log': logOf(name, ['02T10:00', 'visit.begun']) })
  expect(rows).toEqual([`${cell};Vizite;ora 12;;1`])
})

test('nothing from a log becomes markup, and the page fetches nothing', async () => {
  const bad = '"><script>alert(1)</script>'
  const fields = { form: bad, outcome: bad, reason: bad }
  const events = ['visit.begun', 'filing.ended', 'payment.ended', 'terminal.out-of-service']
  const { page } = await reportOn({ 'audit.log': logOf(bad, ...events.map((event) => ['02T10:00', event, fields])) })
  expect(page).toContain('&#60;script&#62;')
  expect(page).not.toMatch(/<script|src=|href=|url\(/)
})

test('no fields make the report throw or lose a number', async () => {
  const names = [...readFileSync(RELEASED_LOG, 'utf8').matchAll(/"event":"(.+?)"/g)].map(([, event]) => event)
  const event = fc.tuple(
    fc.constantFrom('01T10:00', '15T10:00', '1970-01-01T00:00Z', '2999-01-01T00:00Z'),
    fc.constantFrom(...names, 'terminal.interrupted', 'filing.opened', 'filing.ended'),
    fc.dictionary(fc.constantFrom('form', 'outcome', 'method', 'downMs', 'terminal'), fc.jsonValue({ maxDepth: 1 })),
  )
  const events = await fc.sample(event, { seed: 18, numRuns: 2000 })
  const { csv, page } = await reportOn({ 'audit.log': logOf('A', ...events) })
  expect(csv + page).not.toMatch(/NaN|Infinity|undefined|\[object/)
})
