// Through the gate to the sandbox. Kinds that need Chromium or WebAssembly are in tests/e2e/papers-compared.spec.js.
import { createHash } from 'node:crypto'
import { PDFDocument } from '@cantoo/pdf-lib'
import { describe, expect, test } from 'vitest'
import { documentHandlers } from '../../src/main/bridge/handlers/documents.ts'
import { requestHandlers } from '../../src/main/bridge/handlers/requests.ts'
import { fingerprintsOf } from '../../src/main/papers/attachments.ts'
import { isBlankPage } from '../../src/main/papers/prepare.ts'
import { MAX_ATTACHMENT_BYTES, MAX_PAPER_BYTES } from '../../src/shared/limits.ts'
import { inProcessConverter } from '../support/converter.js'
import { startMain, useSandbox } from '../support/main.js'
import * as papers from '../support/papers.js'
import { signedByHand, signedEnvelope } from '../support/pdf-kinds.js'
import { paddedTo, sampleGif, sampleJpeg, samplePdf, samplePng } from '../support/sample-files.js'
import { accounts } from 'dgitl-kiosk/testing/sandbox'

const { picture, quartersOf, textOf, TURNED_RIGHT, UPRIGHT } = papers
const sandbox = useSandbox()
const PHP_NOTICE = '<br />\n<b>Notice</b>:  Undefined index: id in <b>/var/www/act.php</b> on line <b>7</b><br />\n'
const after = (junk, bytes) => Buffer.concat([Buffer.from(junk), bytes])
const received = async () => sandbox.uploadedFile((await sandbox.uploads()).at(-1).id)

async function start(options) {
  const handlers = (services) => ({ ...requestHandlers(services), ...documentHandlers(services) })
  const main = await startMain(sandbox, { handlers, ...options })
  const file = (bytes, name = 'act.pdf') => ({ name, bytes: new Uint8Array(bytes) })
  return {
    ...main,
    attach: (...given) => main.value('attachments.upload', file(...given)),
    problemOf: async (bytes) => (await main.call('attachments.upload', file(bytes))).failure?.problem,
  }
}

describe('a file that is acceptable', () => {
  test.each([
    ['act.jpg', 'act.pdf', () => samplePdf()],
    ['act.pdf', 'act.png', samplePng],
    ['act.jfif', 'act.jpg', sampleJpeg],
    ['act.JPEG', 'act.JPEG', papers.sidewaysJpeg],
    ['act.heic', 'act.gif', sampleGif],
    ['semnat.pdf', 'semnat.pdf', () => papers.signedPdf()],
    ['web.pdf', 'web.pdf', () => papers.linearizedPdf(samplePdf({ pages: 3 }))],
    ['extras.pdf', 'extras.pdf', () => papers.encryptedPdf(`'' owner 256`)],
    ['plin.pdf', 'plin.pdf', () => paddedTo(samplePdf(), MAX_ATTACHMENT_BYTES)],
  ])('%s arrives byte for byte, as %s', async (name, sentAs, make) => {
    const bytes = await make()
    expect((await (await start()).attach(bytes, name)).name).toBe(sentAs)
    expect(bytes.equals(await received())).toBe(true)
  })

  test('has its name cleaned', async () => {
    const main = await start()
    for (const [name, cleaned] of [
      ['Adeverință de venit (2).PDF', 'Adeverință de venit (2).PDF'],
      ['../../acte/a.pdf', 'a.pdf'],
      ['C:\\Acte\\a.pdf', 'a.pdf'],
      ['a\r\n\0\u202eb.pdf', 'ab.pdf'],
      ['a.exe', 'a.exe.pdf'],
      ['..', 'document.pdf'],
      ['', 'document.pdf'],
      [`${'ș'.repeat(300)}.pdf`, `${'ș'.repeat(196)}.pdf`],
    ]) {
      expect((await main.attach(samplePdf(), name)).name).toBe(cleaned)
    }
  })
})

describe('text ahead of a PDF', () => {
  const JUNK = ['\n', '\ufeff\r\n', PHP_NOTICE, 'debug: început\n', `<html>${PHP_NOTICE.repeat(200)}`]

  test('is dropped from an attachment', async () => {
    const main = await start()
    for (const junk of JUNK) {
      await main.attach(after(junk, samplePdf()))
      expect(await received()).toEqual(samplePdf())
    }
  })

  test('is dropped from a signed one, whose signature then holds', async () => {
    await (await start()).attach(after(PHP_NOTICE, await papers.signedPdf()))
    expect(await papers.hasValidSignature(await received())).toBe(true)
  })

  test('stays in one that was signed with it, which can still be opened', async () => {
    const signed = await signedByHand('', { ahead: '\n' })
    const main = await start()
    const { id } = await main.attach(signed)
    expect(await received()).toEqual(signed)
    expect(await main.value('attachments.open', { id })).toMatchObject({ mediaType: 'application/pdf' })
  })

  test('is dropped from a download, whether it comes bare or in base64', async () => {
    const main = await start()
    await main.signIn(accounts.debtor)
    for (const served of JUNK.map((junk) => after(junk, samplePdf()))) {
      for (const body of [served.toString(), { status_code: 200, data: served.toString('base64') }]) {
        await sandbox.fault({ path: '/api/dgitl/document/', kind: 'reply', body, times: 1 })
        const { id } = await main.value('requests.document', { id: '1', name: 'Decizie' })
        expect(Buffer.from(await main.value('documents.read', { id }))).toEqual(samplePdf())
      }
    }
  })
})

describe('what is stopped', () => {
  test.each([
    ['an empty file', 'empty', () => Buffer.alloc(0)],
    ['a program', 'wrong-type', () => Buffer.from('MZ program')],
    ['an SVG', 'wrong-type', () => Buffer.from('<svg/>')],
    ['an archive that holds a PDF', 'wrong-type', () => after('PK\x03\x04\0\0', samplePdf())],
    ['a signed envelope that holds a PDF', 'signed-envelope', () => signedEnvelope(samplePdf())],
    ['a file over 100 MB', 'too-large-to-open', () => paddedTo(samplePdf(), MAX_PAPER_BYTES + 1)],
    ['a picture over 200 megapixels', 'too-many-pixels', () => papers.pngClaiming(20_000, 10_001)],
    ['a signed PDF over 10 MB', 'signed-too-large', async () => paddedTo(await papers.signedPdf(), 11_000_000)],
    ['a password with RC4', 'protected', () => papers.encryptedPdf('secret owner 40')],
    ['a password with AES-128', 'protected', () => papers.encryptedPdf('secret owner 128 --use-aes=y')],
    ['a password with AES-256', 'protected', () => papers.encryptedPdf('secret owner 256')],
  ])('%s is %s', async (_what, problem, make) => {
    expect(await (await start()).problemOf(await make())).toBe(problem)
    expect(await sandbox.uploads()).toEqual([])
  })

  test('a PDF that was cut off, wherever the cut is', async () => {
    const main = await start()
    const pdf = samplePdf({ pages: 20 })
    for (const [index, whole] of [
      pdf,
      await papers.linearizedPdf(pdf),
      await papers.encryptedPdf(`'' owner 256`, pdf),
    ].entries()) {
      for (const share of [0.2, 0.5, 0.9]) {
        const cut = whole.subarray(0, whole.length * share)
        expect(await main.problemOf(cut), `${index} at ${share}`).toBe('cut-off')
        // A download that reserves the whole size first leaves zeros.
        expect(await main.problemOf(paddedTo(cut, whole.length)), `${index} at ${share}, zeros`).toBe('cut-off')
      }
    }
  })
})

describe('turning', () => {
  test.each([
    ['a picture', () => picture('png')],
    ['a PDF', async () => papers.pdfWithScans('Text', [await picture('jpg')])],
  ])('%s goes round, and the fourth turn gives back the very file', async (_what, make) => {
    const main = await start()
    const first = await main.attach(await make())
    let turned = await main.value('attachments.turn', first)
    expect((await quartersOf(await received())).at(-1)).toBe(TURNED_RIGHT)
    turned = await main.value('attachments.turn', turned)
    expect((await quartersOf(await received())).at(-1)).toBe('wbgr')
    expect(await main.value('attachments.turn', await main.value('attachments.turn', turned))).toEqual(first)
  })

  test('a PDF that only forbids copying still opens afterwards', async () => {
    const main = await start()
    await main.value('attachments.turn', await main.attach(await papers.encryptedPdf(`'' owner 256`)))
    expect(await textOf(await received())).toContain('Document de proba')
  })

  test.each([
    ['', () => samplePdf()],
    [' that forbids copying', () => papers.encryptedPdf(`'' owner 128 --use-aes=y`)],
  ])('a signed PDF%s is refused', async (_what, make) => {
    const main = await start()
    const signed = await main.attach(await papers.signedPdf(await make()))
    expect([signed.signed, (await main.call('attachments.turn', signed)).failure.problem]).toEqual([true, 'signed'])
  })
})

describe('a reply', () => {
  async function startReply() {
    const main = await start()
    await main.signIn(accounts.debtor)
    const id = String((await sandbox.addRequests(accounts.debtor, 1)).ids[0])
    const reply = (files) => main.call('requests.reply', { id, text: '', attachmentIds: files.map((file) => file.id) })
    return { ...main, reply }
  }
  async function sentFile() {
    const records = JSON.parse((await sandbox.messages()).at(-1).payload.documents_source)
    expect(records).toHaveLength(1)
    return { name: records[0].original_name, bytes: await sandbox.uploadedFile(records[0].id) }
  }

  test('may be a file alone, but not nothing', async () => {
    const main = await startReply()
    expect((await main.reply([])).failure.kind).toBe('invalid-input')
    const signed = await papers.signedPdf()
    expect((await main.reply([await main.attach(signed)])).ok).toBe(true)
    expect(signed.equals((await sentFile()).bytes)).toBe(true)
  })

  test('sends its files as one PDF, in order, named after their paper, with their text kept', async () => {
    const main = await startReply()
    const files = [
      await main.attach(await picture('jpg'), 'față.jpg'),
      await main.attach(await picture('png', { quarters: 'kwwk' }), 'verso.png'),
    ]
    const keys = ['40', '128 --use-aes=y', '256']
    for (const key of keys) {
      files.push(await main.attach(await papers.encryptedPdf(`'' owner ${key}`, samplePdf({ text: `Extras ${key}` }))))
    }
    await main.value('attachments.join', { ids: files.map(({ id }) => id), title: 'Contractul 12/2026' })
    expect((await main.reply(files)).ok).toBe(true)

    const { name, bytes } = await sentFile()
    expect(name).toBe('Contractul 12-2026.pdf')
    expect(await quartersOf(bytes)).toEqual([UPRIGHT, 'kwwk', 'wwww', 'wwww', 'wwww'])
    expect((await textOf(bytes)).match(/Extras .*/g)).toEqual(keys.map((key) => `Extras ${key}`))
  })

  test('sends a single file unchanged under the name of its paper', async () => {
    const main = await startReply()
    const file = await main.attach(sampleJpeg(), 'IMG_1.jpg')
    await main.value('attachments.join', { ids: [file.id], title: 'Actul de dobândire' })
    await main.reply([file])
    expect(await sentFile()).toEqual({ name: 'Actul de dobândire.jpg', bytes: sampleJpeg() })
  })

  test('shrinks photos that are too large together, and leaves a page of text as it is', async () => {
    const main = await startReply()
    const photo = await picture('jpg', { width: 2000, height: 2800, grain: 40, options: '-quality 100' })
    expect(2 * photo.length).toBeGreaterThan(MAX_ATTACHMENT_BYTES)
    await main.reply([await main.attach(samplePdf()), await main.attach(photo), await main.attach(photo)])
    const { bytes } = await sentFile()
    expect(await quartersOf(bytes)).toEqual(['wwww', UPRIGHT, UPRIGHT])
    expect(await textOf(bytes)).toContain('Document de proba')
  })

  test('does not count a font that many pages share against each of them', async () => {
    const main = await startReply()
    const pdf = await PDFDocument.load(new Uint8Array(samplePdf({ pages: 40 })))
    const shared = pdf.context.register(pdf.context.stream(new Uint8Array(1_000_000)))
    for (const page of pdf.getPages()) page.node.newXObject('Shared', shared)
    await main.reply([await main.attach(await pdf.save()), await main.attach(samplePng())])
    expect((await textOf((await sentFile()).bytes)).match(/Document de proba/g)).toHaveLength(40)
  })

  test('never joins a signed PDF, or one that holds other files', async () => {
    const main = await startReply()
    const invoice = await PDFDocument.load(new Uint8Array(samplePdf()))
    await invoice.attach(new TextEncoder().encode('<factura/>'), 'factura.xml')
    for (const [pdf, problem] of [
      [await papers.signedPdf(), 'signed'],
      [await invoice.save(), 'not-joinable'],
    ]) {
      const files = [await main.attach(sampleJpeg()), await main.attach(pdf)]
      expect((await main.call('attachments.join', { ids: files.map(({ id }) => id) })).failure.problem).toBe(problem)
      expect((await main.reply(files)).failure.problem).toBe(problem)
    }
    expect(await sandbox.messages()).toEqual([])
  })

  test('is not sent, and says so, if the joined file cannot be uploaded', async () => {
    const main = await startReply()
    const files = [await main.attach(sampleJpeg()), await main.attach(samplePdf())]
    await sandbox.fault({ path: '/api/upload', kind: 'html', times: 1 })
    expect((await main.reply(files)).failure.problem).toBe('not-uploaded')
    expect(await sandbox.messages()).toEqual([])
    expect((await main.reply(files)).ok).toBe(true)
  })
})

test.each(['attachments.cancel', 'visit.end'])('%s stops a conversion, whose progress was told', async (method) => {
  const converter = {
    run(conversion, { signal, onProgress }) {
      if (conversion.input.paper.type !== 'image/bmp') return inProcessConverter.run(conversion, { signal })
      onProgress({ done: 1, total: 3 })
      return new Promise((resolve) => (signal.onabort = () => resolve({ ok: false, failure: { kind: 'cancelled' } })))
    },
  }
  const main = await start({ converter })
  const attaching = main.call('attachments.upload', { name: 'a.bmp', bytes: new Uint8Array(await picture('bmp')) })
  await expect
    .poll(() => main.value('attachments.progress'))
    .toEqual({ stage: 'converting', pages: { done: 1, total: 3 } })
  await main.call(method)
  expect((await attaching).failure.kind).toBe('cancelled')
  expect(await sandbox.uploads()).toEqual([])
  expect((await main.attach(samplePdf())).name).toBe('act.pdf')
})

test('an attachment is known by the bytes that it came with, also once it is turned', async () => {
  const main = await start()
  const turned = await main.value('attachments.turn', await main.attach(samplePng(), 'act.png'))
  const sha256 = createHash('sha256').update(samplePng()).digest('hex')
  expect(fingerprintsOf(main.visits.current, [turned.id])).toEqual([sha256])
})

test('the next visit can do nothing with an attachment', async () => {
  const main = await start()
  const attachment = await main.attach(samplePng())
  await main.value('attachments.open', attachment)
  await main.call('visit.end')
  for (const method of ['attachments.open', 'attachments.thumbnail', 'attachments.turn']) {
    expect((await main.call(method, attachment)).failure.kind, method).toBe('not-found')
  }
})

test.each([
  ['nothing', true, ''],
  ['print that shows through', true, `-fill '#c4c2ba' -draw 'rectangle 100,100 700,110 rectangle 100,130 700,140'`],
  ['a short stroke of blue ink', false, `-stroke '#3050c0' -draw 'line 500,1000 540,990'`],
  ['a page number', false, `-stroke black -fill none -draw 'ellipse 410,1100 4,6 0,360'`],
  ['a dark photo', false, `-fill '#303030' -draw 'rectangle 0,0 827,1169'`],
])('a scan with %s on it is blank: %s', async (_what, blank, draw) => {
  expect((await isBlankPage(inProcessConverter, await papers.scanWith(draw), {})).value).toBe(blank)
})
