import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { fetchDocument } from '../../src/main/backend/documents.ts'
import { documentHandlers } from '../../src/main/bridge/handlers/documents.ts'
import { holdDocument } from '../../src/main/papers/documents.ts'
import { PHP_WARNING } from '../../src/sandbox/http/php.ts'
import { documents } from '../../src/renderer/i18n/ro/documents.ts'
import { pageSizeMm } from '../../src/testing/pdf.ts'
import { startCups } from '../../src/testing/printer.ts'
import { scratchFolder, startMain, useSandbox } from '../support/main.js'
import { damagedPdf, paddedTo, samplePdf, samplePng } from '../support/sample-files.js'
import { accounts } from 'dgitl-kiosk/testing/sandbox'

const sandbox = useSandbox()
const MB = 1024 * 1024
const PATIENCE = { timeout: 25_000 }

async function start(config, askWhereToSave) {
  const main = await startMain(sandbox, { config, handlers: (services) => documentHandlers(services, askWhereToSave) })
  await main.signIn(accounts.debtor)
  const hold = async (bytes, name = 'act') => (await holdDocument(main.visits.current, { name, bytes })).value
  return { ...main, hold }
}

describe('downloading', () => {
  const PATH = '/api/files/1'
  const pdf = samplePdf()
  const base64 = pdf.toString('base64')
  const wrapped = (data) => ({ body: { status_code: 200, data } })

  async function download(answer) {
    const { visits } = await start()
    await sandbox.fault({ path: PATH, kind: 'reply', ...answer })
    await sandbox.fault({ path: '/storage/', kind: 'reply', body: pdf.toString() })
    return fetchDocument(visits.current.api, PATH)
  }

  test.each([
    ['bytes', () => ({ body: pdf.toString() })],
    ['bytes after a byte-order mark and blank lines', () => ({ body: `\uFEFF\r\n\n${pdf}` })],
    ['bytes after a PHP warning', () => ({ body: PHP_WARNING + pdf.toString() })],
    ['base64 after a PHP warning', () => ({ body: PHP_WARNING + JSON.stringify(wrapped(base64).body) })],
    ['base64', () => wrapped(base64)],
    ['base64 among other fields', () => wrapped({ name: 'act.pdf', file: { content: base64 } })],
    ['a data URL', () => wrapped({ url: `data:application/pdf;base64,${base64}` })],
    ['a link', () => wrapped({ name: 'act.pdf', url: `${sandbox.url}/storage/act.pdf` })],
    ['a relative link', () => wrapped('/storage/act.pdf')],
    ['a redirect', () => ({ status: 302, headers: { location: '/storage/act.pdf' } })],
  ])('reads %s', async (_name, answer) => {
    expect(await download(answer())).toEqual({ ok: true, value: pdf })
  })

  test.each([
    ['an error wrapper', () => ({ body: { status_code: 403, errors: { message: ['Nu.'] } } }), 'rejected'],
    ['a bare 404', () => ({ status: 404, body: 'Not found' }), 'not-found'],
    ['a bare 429', () => ({ kind: 'html', status: 429 }), 'too-many-requests'],
    ['an HTML page', () => ({ body: '<!DOCTYPE html><p>Mentenanță' }), 'unexpected'],
    ['a wrapper with no file', () => wrapped({ name: 'act.pdf' }), 'unexpected'],
    ['a link to itself', () => wrapped(PATH), 'unexpected'],
    ['a link to another origin', () => wrapped(`${sandbox.gatewayOrigin}/storage/act.pdf`), 'unexpected'],
    ['a file over 50 MB', () => ({ kind: 'huge', bytes: 51 * MB }), 'answer-too-large'],
  ])('refuses %s', async (_name, answer, kind) => {
    expect((await download(answer())).failure.kind).toBe(kind)
    expect(await sandbox.calls('/storage/')).toEqual([])
  })
})

describe('holding', () => {
  test('judges by content, and gives the name a harmless extension', async () => {
    const main = await start()
    expect(await main.hold(samplePng(), 'Decizia 12/2027.exe')).toMatchObject({
      name: 'Decizia 12-2027.exe.png',
      mediaType: 'image/png',
    })
    const refused = await holdDocument(main.visits.current, { name: 'act.pdf', bytes: Buffer.from('<script>') })
    expect(refused.failure).toEqual({ kind: 'file', problem: 'not-viewable' })
  })

  test('drops the oldest past 100 MB, and everything with the visit', async () => {
    const main = await start()
    const large = paddedTo(samplePdf(), 50 * MB)
    const [oldest] = [await main.hold(large), await main.hold(large)]
    const { id } = await main.hold(samplePdf())
    expect((await main.call('documents.read', oldest)).failure.kind).toBe('not-found')
    expect(Buffer.from(await main.value('documents.read', { id }))).toEqual(samplePdf())

    await main.call('visit.end')
    expect((await main.call('documents.read', { id })).failure.kind).toBe('not-found')
  })
})

describe('saving', () => {
  test.each([{ mode: 'kiosk' }, { mode: 'kiosk', locked: false }, { mode: 'counter', locked: true }])(
    'opens no dialog on %o',
    async (config) => {
      const ask = vi.fn()
      const main = await start(config, ask)
      expect((await main.call('documents.save', await main.hold(samplePdf()))).failure.kind).toBe('forbidden')
      expect(ask).not.toHaveBeenCalled()
    },
  )

  test('a counter saves, is told of a failure, and saves nothing once the visit has ended', async () => {
    const folder = scratchFolder()
    const ask = vi.fn(() => join(folder, 'act.pdf'))
    const main = await start({ mode: 'counter' }, ask)
    const document = await main.hold(samplePdf(), 'Certificat Popescu')
    await main.value('documents.save', document)
    // The dialog may still be open for the next citizen.
    expect(ask.mock.calls).toEqual([[expect.stringMatching(/^Document \d{4}-\d\d-\d\d \d\d\.\d\d\.\d\d\.pdf$/)]])
    expect(readFileSync(join(folder, 'act.pdf'))).toEqual(samplePdf())

    ask.mockReturnValueOnce(undefined).mockReturnValueOnce(join(folder, 'gone', 'act.pdf'))
    expect((await main.call('documents.save', document)).failure.kind).toBe('cancelled')
    expect((await main.call('documents.save', document)).failure.problem).toBe('save-failed')

    ask.mockImplementationOnce(() => main.call('visit.end').then(() => join(folder, 'late.pdf')))
    expect((await main.call('documents.save', document)).failure.kind).toBe('cancelled')
    expect(existsSync(join(folder, 'late.pdf'))).toBe(false)
  })
})

describe('printing', { timeout: 40_000 }, () => {
  let cups
  beforeAll(async () => {
    cups = await startCups()
    vi.stubEnv('CUPS_SERVER', cups.env.CUPS_SERVER)
  })
  beforeEach(() => cups.unjam())
  afterAll(async () => {
    vi.unstubAllEnvs()
    await cups.stop()
  })

  async function startWithPrinter(printer) {
    const main = await start({ devices: { printer: { name: cups.printerName, ...printer } } })
    return { ...main, print: async (bytes) => main.call('documents.print', await main.hold(bytes)) }
  }

  test('the page limit counts what came out, and starts again with each visit', async () => {
    const main = await startWithPrinter({ maxPagesPerVisit: 3 })
    const twoPages = samplePdf({ pages: 2 })
    await cups.jam()
    expect((await main.print(twoPages)).failure.problem).toBe('printer-failed')
    await cups.unjam()
    expect((await main.print(damagedPdf())).failure.problem).toBe('cut-off')
    expect((await main.print(twoPages)).ok).toBe(true)
    expect((await main.print(twoPages)).failure.problem).toBe('page-limit')
    expect((await main.print(samplePdf())).ok).toBe(true)

    await main.call('visit.end')
    expect((await main.print(twoPages)).ok).toBe(true)
    expect(cups.printedFiles()).toHaveLength(3)
  })

  test('the page is told whether a slip can be printed', async () => {
    const main = await startWithPrinter()
    expect(await main.value('documents.printerState')).toBe('ready')
    await cups.report('media-empty-error')
    expect(await main.value('documents.printerState')).toBe('out-of-paper')
    await cups.unjam()
    await cups.jam()
    expect(await main.value('documents.printerState')).toBe('unavailable')
    expect(await (await start()).value('documents.printerState')).toBe('none')
  })

  test('a roll takes a confirmation at its own width, and no A4 document', async () => {
    const roll = await startCups({ roll: true })
    onTestFinished(async () => {
      vi.stubEnv('CUPS_SERVER', cups.env.CUPS_SERVER)
      await roll.stop()
    })
    vi.stubEnv('CUPS_SERVER', roll.env.CUPS_SERVER)
    const main = await start({ name: 'Chioșc 3', devices: { printer: { name: roll.printerName, paper: 'roll-80' } } })
    const { confirmation } = documents
    const slip = await main.value('documents.confirmation', {
      number: '4821',
      subject: 'Declarare vehicul',
      about: ['Dacia Logan'],
      followUp: { address: 'https://portal.example/#/dgitl-view-solicitare/4821', text: 'Scanați codul.' },
      papers: [
        { title: 'Acte atașate', items: ['Cartea de identitate'] },
        { title: 'Acte de trimis', items: ['Factura'] },
      ],
      wording: { ...confirmation, office: 'Direcția', about: 'Bunul' },
    })
    await main.value('documents.print', slip)

    const [widthMm] = pageSizeMm(readFileSync(roll.printedFiles()[0]))
    expect(widthMm).toBe(80)
    expect(roll.printedTexts()[0].replace(/\s+/g, ' ')).toMatch(
      /4821.*Popescu Ștefan.*Bunul Dacia Logan.*Chioșc 3 Acte atașate • Cartea de identitate Acte de trimis • Factura Scanați codul/,
    )
    expect((await main.call('documents.print', await main.hold(samplePdf()))).failure.problem).toBe('slips-only')
    expect(roll.printedFiles()).toHaveLength(1)
  })

  test('a print asked for just before signing out still comes out', async () => {
    const main = await startWithPrinter()
    const printing = main.call('documents.print', await main.hold(samplePdf({ text: 'La plecare' })))
    await main.call('visit.end')
    await printing
    expect(cups.printedTexts().at(-1)).toContain('La plecare')
  })

  test('a print that is stuck when its visit ends is taken out of the queue', async () => {
    const main = await startWithPrinter()
    cups.stall()
    const printing = main.print(samplePdf())
    await expect.poll(cups.jobs, PATIENCE).toHaveLength(1)
    await main.call('visit.end')
    await printing
    expect(await cups.jobs()).toEqual([])
  })

  test('a job left by a power cut is purged at start', async () => {
    const file = join(scratchFolder(), 'left.pdf')
    writeFileSync(file, samplePdf())
    await cups.jam()
    await cups.run('lp', '-U', 'dgitl-kiosk', '-d', cups.printerName, file)
    expect(await cups.jobs()).toHaveLength(1)
    await startWithPrinter()
    await expect.poll(cups.jobs, PATIENCE).toEqual([])
  })

  test('a printer that is unknown, or not configured, is missing', async () => {
    expect((await (await startWithPrinter({ name: 'alta' })).print(samplePdf())).failure.problem).toBe(
      'printer-missing',
    )
    const main = await start()
    expect((await main.call('documents.print', await main.hold(samplePdf()))).failure.problem).toBe('printer-missing')
  })
})
