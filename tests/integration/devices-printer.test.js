import { afterAll, afterEach, beforeAll, expect, onTestFinished, test } from 'vitest'
import { createCupsPrinter } from '../../src/main/devices/cups-printer'
import { printDeadlineMs } from '../../src/main/devices/printer'
import { startCups } from '../../src/testing/printer.ts'
import { sampleGif, sampleJpeg, samplePdf, samplePng } from '../support/sample-files.js'
import { renderPlainSlip } from '../support/slips.js'

const PATIENTLY = { timeout: 15_000 }
const done = { ok: true, value: null }
const device = (problem) => ({ ok: false, failure: { kind: 'device', problem } })

let cups
beforeAll(async () => {
  cups = await startCups()
})
afterAll(() => cups.stop())
afterEach(() => cups.unjam())

const printer = (options) => createCupsPrinter({ name: cups.printerName, env: cups.env, ...options })
const job = (bytes) => ({ bytes, pages: 1 })
const untilPrinting = () => expect.poll(() => cups.run('lpstat', '-p'), PATIENTLY).toContain('now printing')

async function expectNothingLeft(server = cups) {
  expect(await server.jobs()).toEqual([])
  await expect.poll(server.spoolFiles, PATIENTLY).toEqual([])
}

test('Romanian letters reach the paper, and nothing stays in CUPS', async () => {
  const facts = [{ label: 'Litere', value: 'ăâîșț ĂÂÎȘȚ' }]
  const { value: slip } = await renderPlainSlip({ office: 'Direcția', title: 'Dovadă', facts, notes: [] }, 'A4')
  expect(await printer().check()).toEqual(done)
  expect(await printer().print(slip)).toEqual(done)
  expect(cups.printedTexts().at(-1)).toContain('ăâîșț ĂÂÎȘȚ')
  await expectNothingLeft()
})

test('pictures sent at the same moment all come out', async () => {
  const before = cups.printedFiles().length
  const { print } = printer()
  const results = await Promise.all([samplePng(), sampleJpeg(), sampleGif()].map((picture) => print(job(picture))))
  expect(results).toEqual([done, done, done])
  expect(cups.printedFiles()).toHaveLength(before + 3)
})

test('it prints with the settings that the manual asks for', async () => {
  const forgetful = await startCups({ keepJobs: false })
  onTestFinished(forgetful.stop)
  expect(await printer({ env: forgetful.env }).print(job(samplePdf({ text: 'Fara istoric' })))).toEqual(done)
  expect(forgetful.printedTexts()).toEqual([expect.stringContaining('Fara istoric')])
  await expectNothingLeft(forgetful)
})

test('a missing printer is told from a jammed one', async () => {
  const absent = [
    { name: 'alta' },
    { name: '-a' },
    { env: { CUPS_SERVER: `${cups.env.CUPS_SERVER}.gone` } },
    { env: { ...cups.env, PATH: '/nonexistent' } },
  ]
  for (const options of absent)
    expect(await printer(options).print(job(samplePdf()))).toEqual(device('printer-missing'))

  await cups.jam()
  expect(await printer().check()).toEqual(device('printer-failed'))
  expect(await printer().print(job(samplePdf()))).toEqual(device('printer-failed'))
  await expectNothingLeft()
})

test.each([
  ['media-empty-error', device('out-of-paper')],
  ['toner-low-report,media-empty-warning', done],
  ['media-needed', device('out-of-paper')],
  ['media-jam-warning', device('printer-failed')],
  ['toner-empty-error', device('printer-failed')],
  ['media-low-warning,toner-low-report', done],
])('an idle queue that reports %s is judged before a job is sent', async (reasons, expected) => {
  const before = cups.printedFiles().length
  await cups.report(reasons)
  expect(await printer().print(job(samplePdf()))).toEqual(expected)
  expect(cups.printedFiles()).toHaveLength(before + Number(expected.ok))
  await expectNothingLeft()
})

test('a job that runs out of paper does not wait for whoever refills the tray', async () => {
  cups.stall()
  const printing = printer().print(job(samplePdf()))
  await untilPrinting()
  await cups.report('media-empty-error')
  expect(await printing).toEqual(device('out-of-paper'))
  await expectNothingLeft()
})

test('a warning about a tray stops no job, and means "no paper" once a job has not come out', async () => {
  const { check, print } = printer({ deadlineMs: (pages) => (pages > 1 ? 1500 : 30_000) })
  await cups.report('media-empty-warning')
  expect(await check()).toEqual(done)

  cups.stall()
  expect(await print({ bytes: samplePdf({ pages: 2 }), pages: 2 })).toEqual(device('out-of-paper'))
  await expectNothingLeft()
  expect(await check()).toEqual(device('out-of-paper'))

  await cups.unjam()
  await cups.report('media-empty-warning')
  expect([await print(job(samplePdf())), await check()]).toEqual([done, done])
})

test('a test page is sent although the last report was of no paper', async () => {
  await cups.report('media-empty-error')
  expect(await printer().print({ ...job(samplePdf({ text: 'Proba' })), despiteFaults: true })).toEqual(done)
  expect(cups.printedTexts().at(-1)).toContain('Proba')
})

test('"out of paper" clears by itself after a refill, and no paper is spent on it', async () => {
  const before = cups.printedFiles().length
  const { check, print } = printer({ probeIntervalMs: 100 })
  await cups.report('media-empty-error')
  expect(await check()).toEqual(device('out-of-paper'))
  // The first probe finds the tray still empty.
  await expect.poll(cups.jobsTaken, PATIENTLY).toBeGreaterThan(cups.jobsTaken())
  expect(await print(job(samplePdf()))).toEqual(device('out-of-paper'))

  cups.refill()
  await expect.poll(() => cups.run('lpstat', '-l', '-p'), PATIENTLY).not.toContain('media-empty')
  expect(await print(job(samplePdf()))).toEqual(done)
  expect(cups.printedFiles()).toHaveLength(before + 1)
  await expectNothingLeft()
}, 60_000)

test('a job of more pages is given more time', async () => {
  const { print } = printer({ deadlineMs: (pages) => (pages > 1 ? 30_000 : 1) })
  expect(await print({ bytes: samplePdf({ pages: 2 }), pages: 2 })).toEqual(done)
  expect(await print(job(samplePdf()))).toEqual(device('printer-failed'))
  expect(printDeadlineMs(20)).toBeGreaterThanOrEqual(printDeadlineMs(1) + 19 * 10_000)
})

test('a damaged file fails and leaves the printer usable', async () => {
  expect(await printer().print(job(samplePdf().subarray(0, 40)))).toEqual(device('printer-failed'))
  await expectNothingLeft()
  expect(await printer().print(job(samplePdf()))).toEqual(done)
})

test('a job that never finishes is purged at the deadline', async () => {
  cups.stall()
  expect(await printer({ deadlineMs: () => 1500 }).print(job(samplePdf()))).toEqual(device('printer-failed'))
  await expectNothingLeft()
})

test('a jam in the middle of a job fails it without waiting for the deadline', async () => {
  cups.stall()
  const printing = printer().print(job(samplePdf()))
  await untilPrinting()
  await cups.jam()
  expect(await printing).toEqual(device('printer-failed'))
  await expectNothingLeft()
})

test('a job that someone else cancels is not called printed', async () => {
  cups.stall()
  const printing = printer().print(job(samplePdf()))
  await untilPrinting()
  await cups.run('cancel', '-U', 'dgitl-kiosk', ...(await cups.jobs()))
  expect(await printing).toEqual(device('printer-failed'))
  await expectNothingLeft()
})

test('the end of a visit purges its job', async () => {
  cups.stall()
  const visit = new AbortController()
  const printing = printer().print(job(samplePdf()), visit.signal)
  await untilPrinting()
  expect(cups.spoolFiles()).not.toEqual([])
  visit.abort()
  expect(await printing).toEqual({ ok: false, failure: { kind: 'cancelled' } })
  await expectNothingLeft()
})

test("purge removes what a power cut left, and spares a clerk's own job", async () => {
  await cups.jam()
  const submit = (owner) => cups.run('lp', '-U', owner, '-d', cups.printerName, import.meta.filename)
  await submit('dgitl-kiosk')
  await submit('dgitl-kiosk')
  const [clerksJob] = /\S+-\d+(?= )/.exec(await submit('functionar'))

  expect(await printer().purge()).toEqual(done)
  expect(await cups.jobs()).toEqual([clerksJob])
  await cups.run('cancel', '-U', 'functionar', '-x', clerksJob)
})
