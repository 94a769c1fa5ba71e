import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { done, fail, type Result } from '../../shared/result'
import { jobState, purgeJob } from './cups-jobs'
import { deviceFailure } from '../base/failures'
import { runProgram, type Environment, type RunOptions } from '../base/run-program'
import { oneAtATime, withDeadline } from '../base/waiting'
import { POLL_INTERVAL_MS, withdrawAll } from './print-queue'
import { JOB_TITLE, printDeadlineMs, type Printer, type PrinterOptions, type PrintJob } from './printer'
import { PrinterFaults } from './printer-faults'

/** Jobs are listed and purged by their owner, so a clerk's own are never touched. */
const JOB_OWNER = JOB_TITLE
const COMMAND_DEADLINE_MS = 5_000
const PROBE_INTERVAL_MS = 120_000
const PROBE_DEADLINE_MS = 10_000
/** One zero byte, which printers take as padding. CUPS refuses a job that is quite empty. */
const PROBE: PrintJob = { bytes: new Uint8Array(1), pages: 0, despiteFaults: true }
const QUEUE_NAME = /^(?!-)[^\s/#,]+$/
const STOPPED_PRINTER = /^printer \S+ disabled since|^\S+ not accepting requests/m
const STATE_REASONS = /^\s+Alerts:(.*)$/m

export function hasCupsCommands() {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean)
  return ['lp', 'lpstat'].every((command) => folders.some((folder) => existsSync(join(folder, command))))
}

const mediaOf = ({ rollSizeMm: size }: PrintJob) => (size ? `Custom.${size.width}x${size.height}mm` : 'A4')

export function createCupsPrinter(options: PrinterOptions & { env?: Environment; probeIntervalMs?: number }): Printer {
  const { name, deadlineMs = printDeadlineMs, probeIntervalMs = PROBE_INTERVAL_MS, env } = options
  // Jobs take turns, so purging everything of ours after one can never hit another.
  const inTurn = oneAtATime()
  const faults = new PrinterFaults()
  let nextProbe: NodeJS.Timeout | undefined

  const cups = (command: string, args: string[], options: Partial<RunOptions>) =>
    runProgram(command, ['-U', JOB_OWNER, ...args], { deadlineMs: COMMAND_DEADLINE_MS, env, ...options })

  async function findServer(signal?: AbortSignal): Promise<string | undefined> {
    const outcome = await cups('lpstat', ['-H'], { signal })
    return outcome.kind === 'succeeded' ? outcome.output.toString().trim() : undefined
  }

  /** Our jobs, waiting or finished, or `undefined` when CUPS does not answer. */
  async function ownJobs() {
    const server = await findServer()
    const outcome = await cups('lpstat', ['-W', 'all', '-u', JOB_OWNER], {})
    if (server === undefined || outcome.kind !== 'succeeded') return undefined
    const lines = outcome.output.toString().matchAll(/^\S+-(\d+)\s/gm)
    return [...lines].map(([, id = '']) => ({ remove: () => purgeJob({ server, id, owner: JOB_OWNER }) }))
  }

  async function check(signal?: AbortSignal, despiteFaults = false): Promise<Result<null>> {
    if (!QUEUE_NAME.test(name)) return deviceFailure('printer-missing')
    const outcome = await cups('lpstat', ['-l', '-p', name, '-a', name], { signal })
    if (outcome.kind === 'aborted') return fail('cancelled')
    if (outcome.kind === 'timed-out') return deviceFailure('printer-failed')
    if (outcome.kind !== 'succeeded') return deviceFailure('printer-missing')

    const report = outcome.output.toString()
    const fault = despiteFaults ? done : faults.among(STATE_REASONS.exec(report)?.[1] ?? '')
    if (!faults.state(fault).ok) nextProbe ??= setTimeout(() => void inTurn(probe), probeIntervalMs).unref()
    return fault.ok && STOPPED_PRINTER.test(report) ? deviceFailure('printer-failed') : fault
  }

  const purge = () => withdrawAll(ownJobs)

  async function waitUntilPrinted(id: string, job: PrintJob, signal: AbortSignal): Promise<Result<null>> {
    const server = await findServer(signal)
    while (server !== undefined && !signal.aborted) {
      const state = await jobState({ server, id, owner: JOB_OWNER }, signal)
      if (state === 'printed' || state === 'forgotten') return done
      const ready = await check(signal, job.despiteFaults)
      if (!ready.ok) return ready
      if (state === 'failed') break
      await sleep(POLL_INTERVAL_MS)
    }
    return deviceFailure('printer-failed')
  }

  async function submit(job: PrintJob, settings: string[], signal: AbortSignal): Promise<Result<null>> {
    const args = ['-d', name, '-t', JOB_TITLE, '-n', '1', ...settings.flatMap((setting) => ['-o', setting])]
    const outcome = await cups('lp', args, { input: job.bytes, signal, deadlineMs: deadlineMs(job.pages) })
    const id = outcome.kind === 'succeeded' && /^request id is \S+-(\d+) /m.exec(outcome.output.toString())?.[1]
    return id ? waitUntilPrinted(id, job, signal) : deviceFailure('printer-failed')
  }

  async function send(job: PrintJob, settings: string[], withinMs: number, signal?: AbortSignal) {
    const ready = await check(signal, job.despiteFaults)
    if (!ready.ok) return ready

    const limits = { deadlineMs: withinMs, signal, late: fail('timeout') }
    const result = await withDeadline(limits, (givenUp) => submit(job, settings, givenUp))
    // After a success too: by default CUPS keeps a printed file for a day. This outlives the visit.
    await purge()
    return result
  }

  /**
   * CUPS hears from most printers only during a job, so "out of paper" would outlast the refill. Until a fault clears,
   * a job with nothing in it is sent now and then. A citizen's own job could wait inside the printer for a stranger.
   */
  async function probe() {
    if (!faults.state(await check()).ok) await send(PROBE, ['raw'], PROBE_DEADLINE_MS)
    nextProbe = undefined
    await check()
  }

  return {
    check: async (signal) => faults.state(await check(signal)),
    print: (job, signal) =>
      inTurn(async () =>
        faults.afterJob(await send(job, [`media=${mediaOf(job)}`, 'fit-to-page'], deadlineMs(job.pages), signal)),
      ),
    purge: () => inTurn(purge),
  }
}
