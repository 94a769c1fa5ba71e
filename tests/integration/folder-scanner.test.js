import { appendFileSync, readdirSync, renameSync, rmSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs'
import files from 'node:fs/promises'
import { syncBuiltinESMExports } from 'node:module'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, onTestFinished, test, vi } from 'vitest'
import { deviceWarnings } from '../../src/main/commands/device-warnings.ts'
import { createFolderScanner } from '../../src/main/devices/folder-scanner.ts'
import { claimFileIn } from '../../src/main/devices/scan-folder-claim.ts'
import { isWholePaper } from '../../src/main/papers/prepare.ts'
import { SELF_CHECKS } from '../../src/main/staff/self-checks.ts'
import { done } from '../../src/shared/result.ts'
import { inProcessConverter } from '../support/converter.js'
import { scratchFolder, startMain, useSandbox } from '../support/main.js'
import { sampleJpeg, samplePdf } from '../support/sample-files.js'

const QUIET_MS = 40
const PATIENCE = { timeout: 5_000 }

const sandbox = useSandbox()
const scansIn = (folder) => readdirSync(folder).filter((name) => join(folder, name) !== claimFileIn(folder))

async function watch(folder) {
  const stopper = new AbortController()
  onTestFinished(() => stopper.abort())
  const taken = []
  const take = ({ bytes }) => Promise.resolve(taken.push(Buffer.from(bytes)) && done)
  const scanner = createFolderScanner({ folder, counter: 'Ghișeul 1', quietMs: QUIET_MS })
  const isWhole = (bytes) => isWholePaper(inProcessConverter, bytes, stopper)
  const ended = scanner.scan({ feed: 'folder', most: 100, isWhole, take }, stopper.signal)
  // Calls take turns, so once this has answered, the first listing has been made.
  await scanner.available()

  /** Sends a whole file through and waits for it. Whatever was written before has then been looked at too. */
  async function settle() {
    await sleep(QUIET_MS)
    const probe = samplePdf({ text: 'Proba' })
    writeFileSync(join(folder, 'probe.pdf'), probe)
    await expect.poll(() => taken.at(-1), PATIENCE).toEqual(probe)
    taken.pop()
  }
  return { taken, ended, settle, stop: () => stopper.abort() }
}

test('a file that arrives is taken and deleted, whatever date the scanner gives it', async () => {
  const folder = scratchFolder()
  const { taken, settle } = await watch(folder)
  writeFileSync(join(folder, 'SCAN 001.JPG'), sampleJpeg())
  utimesSync(join(folder, 'SCAN 001.JPG'), 1, 1)
  await settle()
  expect([taken, scansIn(folder)]).toEqual([[sampleJpeg()], []])
})

test('what was there before is left alone, even if it is finished or renamed meanwhile', async () => {
  const folder = scratchFolder()
  const pdf = samplePdf()
  writeFileSync(join(folder, 'old.pdf'), pdf)
  writeFileSync(join(folder, 'growing.pdf'), pdf.subarray(0, 100))
  writeFileSync(join(folder, 'renamed.tmp'), pdf)
  const { taken, settle } = await watch(folder)
  appendFileSync(join(folder, 'growing.pdf'), pdf.subarray(100))
  renameSync(join(folder, 'renamed.tmp'), join(folder, 'renamed.pdf'))
  await settle()
  expect([taken, scansIn(folder).sort()]).toEqual([[], ['growing.pdf', 'old.pdf', 'renamed.pdf']])
})

test('a file whose writer pauses is taken only once it is whole', async () => {
  const folder = scratchFolder()
  const pdf = samplePdf({ pages: 3 })
  const { taken, settle } = await watch(folder)
  writeFileSync(join(folder, 'slow.pdf'), pdf.subarray(0, 300))
  await settle()
  expect(taken).toEqual([])
  appendFileSync(join(folder, 'slow.pdf'), pdf.subarray(300))
  await settle()
  expect(taken).toEqual([pdf])
})

test('a whole file is taken, whatever follows its end', async () => {
  const folder = scratchFolder()
  const { taken, settle } = await watch(folder)
  const pdf = Buffer.concat([samplePdf(), Buffer.from('\n% Scanned by MFP-1\n')])
  writeFileSync(join(folder, 'a.pdf'), pdf)
  await settle()
  expect(taken).toEqual([pdf])
})

test('links, hidden files and what is no scan are neither taken nor deleted', async () => {
  const [folder, elsewhere] = [scratchFolder(), scratchFolder()]
  const { taken, settle } = await watch(folder)
  writeFileSync(join(elsewhere, 'private.pdf'), samplePdf())
  symlinkSync(join(elsewhere, 'private.pdf'), join(folder, 'link.pdf'))
  for (const name of ['.hidden.pdf', 'scan.pdf.part']) writeFileSync(join(folder, name), samplePdf())
  writeFileSync(join(folder, 'text.pdf'), 'text')
  await settle()
  expect(taken).toEqual([])
  expect(scansIn(folder)).toHaveLength(4)
})

test('once stopped it takes nothing more', async () => {
  const folder = scratchFolder()
  const { ended, stop } = await watch(folder)
  stop()
  writeFileSync(join(folder, 'late.pdf'), samplePdf())
  expect((await ended).failure.kind).toBe('cancelled')
  await sleep(3 * QUIET_MS)
  expect(scansIn(folder)).toEqual(['late.pdf'])
})

test('a folder that goes away is a missing scanner', async () => {
  const folder = scratchFolder()
  const scanner = createFolderScanner({ folder, counter: 'Ghișeul 1' })
  expect(await scanner.available()).toBe(true)
  const { ended } = await watch(folder)
  rmSync(folder, { recursive: true })
  expect((await ended).failure.problem).toBe('scanner-missing')
  expect(await scanner.available()).toBe(false)
})

test.each(['readdir', 'writeFile', 'rm'])('so is one whose Windows permissions refuse %s', async (call) => {
  const scanner = createFolderScanner({ folder: scratchFolder(), counter: 'Ghișeul 1' })
  const refused = vi.spyOn(files, call).mockRejectedValue(Object.assign(new Error('refused'), { code: 'EPERM' }))
  syncBuiltinESMExports()
  const isAvailable = await scanner.available()
  refused.mockRestore()
  syncBuiltinESMExports()
  expect(isAvailable).toBe(false)
  expect(await scanner.available()).toBe(true)
})

const startOn = (folder, config, options) =>
  startMain(sandbox, { config: { mode: 'counter', ...config, devices: { scanner: { folder } } }, ...options })
const findingOf = async (main) => (await SELF_CHECKS.scanner(main)).finding

test('a second counter says that the folder is taken, and takes nothing from it', async () => {
  const folder = scratchFolder()
  const first = await startOn(folder, { name: 'Ghișeul 1' })
  expect(await findingOf(first)).toBe('deviceReady')
  const second = await startOn(folder, { name: 'Ghișeul 2' })
  expect(await findingOf(second)).toBe('scanFolderTaken')
  const scan = second.devices.scanner.scan({ feed: 'folder', most: 1 }, new AbortController().signal)
  expect((await scan).failure.problem).toBe('scanner-taken')
  expect(await deviceWarnings(second.config)).toEqual([expect.stringMatching(/folosit de alt ghișeu.*Ghișeul 1/)])

  const restarted = await startOn(folder, { name: 'Ghișeul 1' }, { profileFolder: first.profileFolder })
  expect([await findingOf(restarted), await deviceWarnings(restarted.config)]).toEqual(['deviceReady', []])
  rmSync(claimFileIn(folder))
  expect([await findingOf(second), await findingOf(first)]).toEqual(['deviceReady', 'scanFolderTaken'])
})

test('a kiosk with a folder stays in service, offers no scanner, and says what to do', async () => {
  const kiosk = await startOn(scratchFolder(), { mode: 'kiosk' })
  expect([kiosk.devices.scanner, await findingOf(kiosk)]).toEqual([undefined, 'scanFolderOnKiosk'])
  expect(await deviceWarnings(kiosk.config)).toEqual([expect.stringContaining('devices.scanner.device')])
})
