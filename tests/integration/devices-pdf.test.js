import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { build } from 'vite'
import { expect, onTestFinished, test } from 'vitest'
import config from '../../electron.vite.config'
import { countPages, imagesToPdf } from '../../src/main/papers/pdf'
import { pdfText } from '../support/cups.js'
import { sampleGif, sampleJpeg, samplePdf, samplePng } from '../support/sample-files.js'

const file = (problem) => ({ ok: false, failure: { kind: 'file', problem } })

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
