import { execFileSync, spawnSync } from 'node:child_process'
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { stripTypeScriptTypes } from 'node:module'
import { join } from 'node:path'
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { scanningHandlers } from '../../src/main/bridge/handlers/scanning.ts'
import { sourceHandlers } from '../../src/main/bridge/handlers/sources.ts'
import { createSaneScanner } from '../../src/main/devices/sane-scanner.ts'
import { joinPapers } from '../../src/main/papers/prepare.ts'
import { done } from '../../src/shared/result.ts'
import { inProcessConverter } from '../support/converter.js'
import { scratchFolder, startMain, useSandbox } from '../support/main.js'
import { SHEETS_IN_FEEDER, startScanner } from '../support/scanner.js'

vi.setConfig({ testTimeout: 30_000 })
const PATIENCE = { timeout: 10_000 }
const sandbox = useSandbox()
const device = (problem) => ({ ok: false, failure: { kind: 'device', problem } })
const pagesInMemory = () => readdirSync('/dev/shm').filter((name) => name.startsWith(`dgitl-scan-${process.pid}-`))

let sane
beforeEach(() => {
  sane = startScanner()
})
afterEach(async () => {
  await expect.poll(pagesInMemory, PATIENCE).toEqual([])
  sane.stop()
})

const scanner = (options) => createSaneScanner({ device: sane.device, env: sane.env, resolutionDpi: 50, ...options })

async function scan(from, feed = 'glass', { most = 100, signal = new AbortController().signal } = {}) {
  const pages = []
  const end = await from.scan({ feed, most, take: (page) => Promise.resolve(pages.push(page) && done) }, signal)
  return { end, pages }
}

/** Puts a shell script in front of the real scanimage. It runs when a scan starts, with the real one as `$real`. */
function interceptScans(script) {
  const folder = scratchFolder()
  const real = execFileSync('sh', ['-c', 'command -v scanimage'], { encoding: 'utf8' }).trim()
  const lines = ['#!/bin/sh', `real=${real}`, 'case "$*" in *--batch*) ;; *) exec $real "$@" ;; esac', script]
  writeFileSync(join(folder, 'scanimage'), lines.join('\n'), { mode: 0o755 })
  return { folder, env: { ...sane.env, PATH: `${folder}:${process.env.PATH}` } }
}

test('a device that defaults to Letter in black and white scans A4 in colour, or in the configured mode', async () => {
  const scans = [await scan(scanner({ resolutionDpi: 100 })), await scan(scanner({ resolutionDpi: 100, mode: 'Gray' }))]
  const { value: pdf } = await joinPapers(
    inProcessConverter,
    scans.map(({ pages }) => pages[0].bytes),
    {},
  )
  const images = execFileSync('pdfimages', ['-list', '-'], { input: pdf, encoding: 'utf8' })
  expect(images).toMatch(/1 +0 image +826 +1169 +rgb.*\n +2 +1 image +826 +1169 +gray/)
})

test('a stack is fed to its end, or to the limit', async () => {
  expect((await scanner().feeds()).value).toEqual(['glass', 'feeder'])
  const whole = await scan(scanner(), 'feeder')
  expect([whole.end.value, whole.pages.length]).toEqual(['finished', SHEETS_IN_FEEDER])
  const part = await scan(scanner({ duplex: true }), 'feeder', { most: 5 })
  expect([part.end.value, ...part.pages.map(({ isBack }) => isBack)]).toEqual(['limit', false, true, false, true])
})

test('a jam keeps the pages that came before it', async () => {
  const { env } = interceptScans('$real "$@" --batch-count=3; echo "sane_start: Document feeder jammed" >&2; exit 6')
  const { end, pages } = await scan(scanner({ env }), 'feeder')
  expect([end, pages.length]).toEqual([device('scanner-failed'), 3])
})

test('a missing scanner, a jammed one and an empty feeder are told apart', async () => {
  sane.behave('jammed')
  expect((await scan(scanner({ pageDeadlineMs: 3000 }))).end).toEqual(device('scanner-failed'))
  const { env } = interceptScans('echo "sane_start: Document feeder out of documents" >&2; exit 7')
  expect((await scan(scanner({ env }), 'feeder')).end).toEqual(device('feeder-empty'))

  for (const options of [{ device: sane.absentDevice }, { env: { PATH: '/nonexistent' } }]) {
    expect(await scanner(options).available()).toBe(false)
    expect((await scan(scanner(options))).end).toEqual(device('scanner-missing'))
  }
})

test('the self-check fails for settings that a scan would fail on', async () => {
  expect(await scanner().available()).toBe(true)
  expect(await scanner({ mode: 'Sepia' }).available()).toBe(false)
  expect(await scanner({ feeder: 'Tava 2' }).available()).toBe(false)
})

test('a stack that hangs is given up after one page’s time', async () => {
  sane.behave('hanging')
  expect((await scan(scanner({ pageDeadlineMs: 500 }), 'feeder')).end).toEqual(device('scanner-failed'))
})

test('a scan is stopped with SIGTERM, and killed only if that is not enough', async () => {
  const { folder, env } = interceptScans(
    `cd "$(dirname "$0")"; trap 'touch asked' TERM; touch started; while :; do sleep 0.05; done`,
  )
  const stopper = new AbortController()
  const stubborn = scanner({ env })
  const scanning = scan(stubborn, 'glass', stopper)
  await expect.poll(() => existsSync(join(folder, 'started')), PATIENCE).toBe(true)
  stopper.abort()
  expect((await scanning).end.failure).toEqual({ kind: 'cancelled' })
  await expect.poll(() => existsSync(join(folder, 'asked')), PATIENCE).toBe(true)
})

test('pages in memory go the moment that the app is killed', async () => {
  const source = stripTypeScriptTypes(readFileSync('src/main/devices/memory-folder.ts', 'utf8'))
  const app = `${source.replace(/^import .*failures'$/m, '')}
    await withMemoryFolder(async (folder) => {
      process.getBuiltinModule('fs').writeFileSync(folder + '/1.jpg', 'page')
      console.log(folder)
      process.kill(process.pid, 'SIGKILL')
    })`
  const killed = spawnSync(process.execPath, ['--input-type=module'], { input: app, encoding: 'utf8' })
  expect(killed).toMatchObject({ signal: 'SIGKILL', stdout: expect.stringContaining('/dev/shm/dgitl-scan-') })
  await expect.poll(() => existsSync(killed.stdout.trim()), PATIENCE).toBe(false)
})

test('pages that a killed app left in memory are removed at the next start', async () => {
  const left = `/dev/shm/dgitl-scan-${spawnSync('true').pid}-test`
  mkdirSync(left)
  scanner()
  await expect.poll(() => existsSync(left)).toBe(false)
})

describe('through the gate', () => {
  async function start(settings) {
    vi.stubEnv('SANE_CONFIG_DIR', sane.env.SANE_CONFIG_DIR)
    onTestFinished(() => vi.unstubAllEnvs())
    const papers = []
    const main = await startMain(sandbox, {
      config: { devices: settings && { scanner: { device: sane.device, resolutionDpi: 50, ...settings } } },
      handlers: (services) => ({
        ...sourceHandlers(services),
        ...scanningHandlers(services, (paper) => papers.push(paper)),
      }),
    })
    return { ...main, papers }
  }

  test('a terminal with no scanner says so', async () => {
    const main = await start()
    expect(await main.value('sources.scannerReady')).toBe(false)
    expect(await main.call('sources.scan', { feed: 'glass', most: 1 })).toEqual(device('scanner-missing'))
  })

  test.each([
    ['printed on both sides', 'working', true, 0],
    ['with blank backs', 'blank', true, SHEETS_IN_FEEDER / 2],
    ['of blank fronts', 'blank', false, 0],
  ])('a stack %s is attached as one PDF', async (_name, behaviour, duplex, blankBacksDropped) => {
    sane.behave(behaviour)
    const main = await start({ duplex })
    expect(await main.value('sources.scan', { feed: 'feeder', most: 100 })).toEqual({
      blankBacksDropped,
      reachedLimit: false,
    })
    expect(main.papers).toHaveLength(SHEETS_IN_FEEDER - blankBacksDropped)
    const pages = main.papers.map(({ bytes }) => bytes)
    expect(await main.value('sources.attachPages', { name: 'Scanare 1.pdf', pages })).toMatchObject({
      name: 'Scanare 1.pdf',
    })
  })

  test.each(['sources.stopScan', 'visit.end'])('%s frees a scanner that hangs', async (method) => {
    const main = await start({})
    sane.behave('hanging')
    const onePage = { feed: 'glass', most: 1 }
    const scanning = main.call('sources.scan', onePage)
    expect((await main.call('sources.scan', onePage)).failure.kind).toBe('busy')
    await expect.poll(pagesInMemory, PATIENCE).toHaveLength(1)
    await main.call(method)
    expect((await scanning).failure.kind).toBe('cancelled')

    sane.behave('working')
    await main.value('sources.scan', onePage)
    expect([...main.papers[0].bytes.subarray(0, 2)]).toEqual([0xff, 0xd8])
  })
})
