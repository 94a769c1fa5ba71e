import { execFileSync } from 'node:child_process'
import { afterEach, beforeEach, expect, test } from 'vitest'
import { joinPapers } from '../../src/main/papers/prepare'
import { createSaneScanner } from '../../src/main/devices/sane-scanner'
import { inProcessConverter } from '../support/converter.js'
import { startScanner } from '../support/scanner.js'

const device = (problem) => ({ ok: false, failure: { kind: 'device', problem } })

let sane
beforeEach(() => {
  sane = startScanner()
})
afterEach(() => sane.stop())

const scanner = (options) => createSaneScanner({ device: sane.device, env: sane.env, resolutionDpi: 100, ...options })

test('two scanned pages become one attachable PDF at the configured resolution', async () => {
  expect(await scanner().available()).toBe(true)
  const pages = [(await scanner().scanPage()).value, (await scanner({ mode: 'Gray' }).scanPage()).value]
  const { value: pdf } = await joinPapers(inProcessConverter, pages, {})

  const images = execFileSync('pdfimages', ['-list', '-'], { input: pdf, encoding: 'utf8' })
  expect(images).toMatch(/1 +0 image +826 +1169 +rgb.*\n +2 +1 image +826 +1169 +gray/)
})

test('a missing scanner is told from a jammed one', async () => {
  sane.behave('jammed')
  expect(await scanner({ deadlineMs: 3000 }).scanPage()).toEqual(device('scanner-failed'))

  for (const options of [{ device: sane.absentDevice }, { device: undefined }, { env: { PATH: '/nonexistent' } }]) {
    expect(await scanner(options).available()).toBe(false)
    expect(await scanner(options).scanPage()).toEqual(device('scanner-missing'))
  }
})

test('a hanging scan is given up at the deadline', async () => {
  sane.behave('hanging')
  expect(await scanner({ deadlineMs: 500 }).scanPage()).toEqual(device('scanner-failed'))
})

test('a scan can be called off, a second press meanwhile is refused, and the next scan works', async () => {
  sane.behave('hanging')
  const { scanPage } = scanner()
  const first = scanPage(AbortSignal.timeout(300))
  expect((await scanPage()).failure).toEqual({ kind: 'busy' })
  expect((await first).failure).toEqual({ kind: 'cancelled' })

  sane.behave('working')
  expect((await scanPage()).ok).toBe(true)
})
