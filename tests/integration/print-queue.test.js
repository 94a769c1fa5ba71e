// The queues in which Chromium's jobs wait: a real CUPS, and a stand-in for the Windows spooler's commands.
import { readFileSync, writeFileSync } from 'node:fs'
import { userInfo } from 'node:os'
import { delimiter, join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { documentHandlers } from '../../src/main/bridge/handlers/documents.ts'
import { guideHandlers } from '../../src/main/bridge/handlers/guide.ts'
import { deviceWarnings } from '../../src/main/commands/device-warnings.ts'
import { cupsQueue } from '../../src/main/devices/cups-jobs.ts'
import { untilPrinted, withdrawAll } from '../../src/main/devices/print-queue.ts'
import { windowsQueue } from '../../src/main/devices/windows-queue.ts'
import { holdDocument } from '../../src/main/papers/documents.ts'
import { SELF_CHECKS } from '../../src/main/staff/self-checks.ts'
import { done } from '../../src/shared/result.ts'
import { startCups } from '../../src/testing/printer.ts'
import { scratchFolder, startMain, useSandbox } from '../support/main.js'
import { samplePdf } from '../support/sample-files.js'

const sandbox = useSandbox()
const statesIn = async (queue) => (await queue.ownJobs())?.map(({ state }) => state)

test("a job that CUPS holds is withdrawn, and the clerk's own stays", async () => {
  const cups = await startCups()
  onTestFinished(cups.stop)
  const queue = cupsQueue(cups.printerName, cups.env.CUPS_SERVER)
  const file = join(scratchFolder(), 'act.pdf')
  writeFileSync(file, samplePdf())
  const submit = (title, ...options) =>
    cups.run('lp', '-U', userInfo().username, '-d', cups.printerName, '-t', title, ...options, file)

  await submit(queue.jobTitle)
  expect(await untilPrinted(queue, async () => done, AbortSignal.timeout(20_000))).toEqual(done)
  await submit(queue.jobTitle, '-H', 'hold')
  const [clerksJob] = /\S+-\d+(?= )/.exec(await submit('Adresă', '-H', 'hold'))
  expect((await statesIn(queue)).sort()).toEqual(['printed', 'under-way'])

  expect(await withdrawAll(() => queue.ownJobs())).toEqual(done)
  expect(await cups.jobs()).toEqual([clerksJob])
  expect(await statesIn(cupsQueue('alta', cups.env.CUPS_SERVER))).toBeUndefined()
  expect(await statesIn(cupsQueue(cups.printerName, `${file}.sock`))).toBeUndefined()
})

test("on Windows, this terminal's jobs are followed and removed", async () => {
  const folder = scratchFolder()
  const spool = join(folder, 'spool')
  const standIn = String.raw`#!/bin/sh
    [ "$DGITL_PRINTER" = 'Ghișeu "1"; $x' ] || exit 1
    case "$4" in
      *Remove-PrintJob*) sed -i "/^$DGITL_JOB /d" ${spool} ;;
      *Get-PrintJob*) sed -n "s/ $DGITL_TITLE$/\r/p" ${spool} ;;
    esac`
  writeFileSync(join(folder, 'powershell.exe'), standIn, { mode: 0o755 })
  const env = { PATH: folder + delimiter + process.env.PATH }
  const queue = windowsQueue('Ghișeu "1"; $x', env)
  // Paused, printed and kept, and another terminal's.
  writeFileSync(spool, `4 1 ${queue.jobTitle}\n5 8320 ${queue.jobTitle}\n6 0 dgitl-kiosk altul\n`)

  expect(await statesIn(queue)).toEqual(['under-way', 'printed'])
  expect(await withdrawAll(() => queue.ownJobs())).toEqual(done)
  expect(readFileSync(spool, 'utf8')).toBe('6 0 dgitl-kiosk altul\n')
  expect(await statesIn(windowsQueue('alta', env))).toBeUndefined()
})

test.each([
  ['kiosk', { kind: 'device', problem: 'public-only' }, 'public-only', 'printerKeepsJobs', [/nimic personal/]],
  ['counter', undefined, 'ready', 'deviceReady', []],
])('where no job can be withdrawn, a %s', async (mode, failure, state, finding, warnings) => {
  const answer = async () => done
  const printer = { check: answer, purge: answer, print: vi.fn(answer), mayKeepJobs: async () => true }
  const main = await startMain(sandbox, {
    config: { mode, devices: { printer: { name: 'bonuri' } } },
    devices: { printer },
    handlers: (services) => ({ ...documentHandlers(services), ...guideHandlers(services) }),
  })
  const personal = await holdDocument(main.visits.current, { name: 'Certificat', bytes: samplePdf() })
  expect((await main.call('documents.print', personal.value)).failure).toEqual(failure)
  const sheet = await main.value('guide.sheet', { office: 'Direcția', title: 'Pași', lists: [], notes: [] })
  await main.value('documents.print', sheet)
  expect(printer.print).toHaveBeenCalledTimes(failure ? 1 : 2)
  expect(await main.value('documents.printerState')).toBe(state)
  expect((await SELF_CHECKS.printer(main)).finding).toBe(finding)

  onTestFinished(() => vi.unstubAllEnvs())
  vi.stubEnv('PATH', main.profileFolder)
  vi.stubEnv('CUPS_SERVER', join(main.profileFolder, 'no-cups.sock'))
  expect(await deviceWarnings(main.config)).toEqual(warnings.map((warning) => expect.stringMatching(warning)))
})
