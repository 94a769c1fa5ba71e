import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { build } from 'vite'
import { expect, onTestFinished, test } from 'vitest'
import config from '../../electron.vite.config'
import { pdfText } from '../support/cups.js'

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
