import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { build } from 'vite'
import { expect, onTestFinished, test } from 'vitest'
import config from '../../electron.vite.config'
import { countPages, imagesToPdf, renderSlip } from '../../src/main/papers/pdf'
import { pdfText } from '../support/cups.js'
import { sampleGif, sampleJpeg, samplePdf, samplePng } from '../support/sample-files.js'

const file = (problem) => ({ ok: false, failure: { kind: 'file', problem } })
const slip = (parts) => renderSlip({ office: 'Direcția', title: 'Dovadă de plată', facts: [], notes: [], ...parts })

test('a slip is one A4 page with its text as given', async () => {
  const pdf = await slip({
    facts: [{ label: 'Plătitor', value: `${'Ștefan Țăranu'.normalize('NFD')}\t<b>(ş)\\` }],
    lines: [{ label: 'Impozit pe clădiri', amount: '1.234,56 lei' }],
    total: { label: 'Total', amount: '1.234,56 lei' },
    notes: ['Păstrați această dovadă.'],
  })
  expect(execFileSync('pdfinfo', ['-'], { input: pdf, encoding: 'utf8' })).toMatch(/Pages: +1\n[^]*\(A4\)/)
  expect(pdfText(pdf).replace(/\s+/g, ' ').trim()).toBe(
    'Direcția Dovadă de plată Plătitor Ștefan Țăranu <b>(ş)\\ Impozit pe clădiri 1.234,56 lei Total 1.234,56 lei ' +
      'Păstrați această dovadă.',
  )
})

test('long text and many lines flow on to numbered pages, and nothing is lost', async () => {
  const lines = Array.from({ length: 80 }, (_, index) => ({ label: `Taxa ${index}`, amount: `${index},00 lei` }))
  const facts = [
    { label: 'Mesaj', value: 'cuvânt '.repeat(900) },
    { label: 'Cod', value: 'W'.repeat(200) },
  ]
  const pdf = await slip({ facts, lines })
  const text = pdfText(pdf)
  const { value: pages } = await countPages(pdf)

  expect(text).toMatch(new RegExp(`${pages} ?/ ?${pages}`))
  expect(text.match(/cuvânt/g)).toHaveLength(900)
  expect(text.match(/W/g)).toHaveLength(200)
  expect(text.match(/Taxa (\d+) +\1,00 lei/g)).toHaveLength(80)
})

test('pictures become a page each, and damaged ones are refused', async () => {
  expect((await countPages((await imagesToPdf([sampleJpeg(), samplePng()])).value)).value).toBe(2)
  expect(await imagesToPdf([])).toEqual(file('empty'))
  expect(await imagesToPdf([sampleGif()])).toEqual(file('wrong-type'))
  expect(await imagesToPdf([sampleJpeg().subarray(0, 20)])).toEqual(file('unreadable'))
  expect(await imagesToPdf([samplePng().fill(7, 45, 60)])).toEqual(file('unreadable'))
})

test('pages are counted whatever the title claims', async () => {
  expect((await countPages(samplePdf({ pages: 30, title: 'x\nPages: 1\n' }))).value).toBe(30)
  expect((await countPages(sampleGif())).value).toBe(1)
  expect(await countPages(samplePdf().subarray(0, 40))).toEqual(file('unreadable'))
})

test('a bundle makes slips with no node_modules beside it', async () => {
  const outDir = mkdtempSync(join(tmpdir(), 'dgitl-bundle-'))
  onTestFinished(() => rmSync(outDir, { recursive: true }))
  await build({
    configFile: false,
    logLevel: 'error',
    resolve: config.main.resolve,
    ssr: { noExternal: true },
    build: { ssr: 'tests/support/bundled-slip.js', outDir },
  })
  writeFileSync(join(outDir, 'package.json'), '{ "type": "module" }')
  expect(pdfText(execFileSync(process.execPath, [join(outDir, 'bundled-slip.js')]))).toContain('ăâîșț')
})
