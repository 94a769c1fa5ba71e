import { readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { fail, mapResult, ok, type Failed, type Result } from '../../shared/result'
import { deviceFailure, errorCode } from '../base/failures'
import { runProgram, type Environment, type ProgramOutcome } from '../base/run-program'
import { oneAtATime, withDeadline } from '../base/waiting'
import { removeAbandonedFolders, withMemoryFolder } from './memory-folder'
import { planScans, type ScanPlan, type ScanSettings } from './sane-options'
import type { Scanner, ScanRequest } from './scanner'

export interface SaneOptions extends ScanSettings {
  /** A name from `scanimage -L`. The app never searches the network for a scanner. */
  device: string
  pageDeadlineMs?: number
  env?: Environment
}

type ScanEnd = Awaited<ReturnType<Scanner['scan']>>

const PAGE_DEADLINE_MS = 60_000
const PROBE_DEADLINE_MS = 10_000
/** On SIGTERM scanimage parks the lamp and frees the device. Killed outright, it can leave a scanner stuck. */
const STOP_GRACE_MS = 3_000
const LOOK_INTERVAL_MS = 100
const NO_SUCH_DEVICE = /open of device .* failed: (?!Device busy)/
const FEEDER_EMPTY = /out of documents/

function failureOf(outcome: ProgramOutcome): Failed {
  if (outcome.kind === 'aborted') return fail('cancelled')
  const complaint = outcome.kind === 'failed' ? outcome.complaint : ''
  if (outcome.kind === 'not-installed' || NO_SUCH_DEVICE.test(complaint)) return deviceFailure('scanner-missing')
  return deviceFailure(FEEDER_EMPTY.test(complaint) ? 'feeder-empty' : 'scanner-failed')
}

/** scanimage gives a page its name only once it is whole. */
async function takeFile(path: string) {
  const bytes = await readFile(path).catch(() => undefined)
  if (bytes) await rm(path)
  return bytes && new Uint8Array(bytes)
}

export function createSaneScanner(options: SaneOptions): Scanner {
  const { device, pageDeadlineMs = PAGE_DEADLINE_MS, env } = options
  // Only one program at a time can open a scanner.
  const inTurn = oneAtATime()
  let scansUnderWay = 0
  /** Asking takes seconds on a real scanner, so the answer is kept until the device refuses those settings. */
  let knownPlans: ScanPlan[] | undefined
  void removeAbandonedFolders()

  const scanimage = (args: string[], deadlineMs: number, signal?: AbortSignal) =>
    runProgram('scanimage', [`--device-name=${device}`, '--format=jpeg', ...args], {
      deadlineMs,
      signal,
      env,
      stopGraceMs: STOP_GRACE_MS,
    })

  async function plans(signal?: AbortSignal): Promise<Result<ScanPlan[]>> {
    if (knownPlans) return ok(knownPlans)
    const planned = await planScans(options, async (args) => {
      const outcome = await scanimage([...args, '--all-options'], PROBE_DEADLINE_MS, signal)
      return outcome.kind === 'succeeded' ? ok(outcome.output.toString()) : failureOf(outcome)
    })
    if (planned.ok) knownPlans = planned.value
    return planned
  }

  async function acceptsEveryPlan(signal?: AbortSignal): Promise<boolean> {
    const planned = await plans(signal)
    for (const { args } of planned.ok ? planned.value : []) {
      const outcome = await scanimage([...args, '--dont-scan'], PROBE_DEADLINE_MS, signal)
      if (outcome.kind === 'succeeded') continue
      knownPlans = undefined
      return false
    }
    return planned.ok
  }

  async function scanInto(folder: string, plan: ScanPlan, { most, take }: ScanRequest, signal: AbortSignal) {
    const count = plan.feed === 'glass' ? 1 : most - (plan.isDuplex && most > 1 ? most % 2 : 0)
    const stopper = new AbortController()
    const batch = [`--batch=${join(folder, '%d.jpg')}`, `--batch-count=${count}`]
    const stopped = AbortSignal.any([signal, stopper.signal])
    const running = scanimage([...plan.args, ...batch], count * pageDeadlineMs, stopped)

    async function collect(): Promise<ScanEnd> {
      let outcome: ProgramOutcome | undefined
      let lastPageAtMs = performance.now()
      for (let taken = 0; !signal.aborted;) {
        const bytes = await takeFile(join(folder, `${taken + 1}.jpg`))
        if (bytes) {
          const kept = await take({ bytes, isBack: plan.isDuplex && taken % 2 === 1 })
          if (!kept.ok) return kept
          taken++
          lastPageAtMs = performance.now()
        } else if (outcome) {
          if (taken === count) return ok(plan.feed === 'glass' ? 'finished' : 'limit')
          // An empty feeder is the normal end of a stack.
          const isEmptied = taken > 0 && outcome.kind === 'failed' && FEEDER_EMPTY.test(outcome.complaint)
          return isEmptied || (taken > 0 && outcome.kind === 'succeeded') ? ok('finished') : failureOf(outcome)
        } else if (performance.now() - lastPageAtMs > pageDeadlineMs) return deviceFailure('scanner-failed')
        else outcome = await Promise.race([running, sleep(LOOK_INTERVAL_MS, undefined)])
      }
      return fail('cancelled')
    }

    return collect().finally(() => {
      stopper.abort()
      return running
    })
  }

  async function scan(request: ScanRequest, signal: AbortSignal): Promise<ScanEnd> {
    const planned = await plans(signal)
    if (!planned.ok) return planned
    const plan = planned.value.find(({ feed }) => feed === request.feed)
    if (!plan) return deviceFailure('scanner-missing')
    return withMemoryFolder((folder) => scanInto(folder, plan, request, signal)).catch((error: unknown) => {
      if (errorCode(error) === undefined) throw error
      return deviceFailure('scanner-failed')
    })
  }

  return {
    available: async (signal) => scansUnderWay > 0 || inTurn(() => acceptsEveryPlan(signal)),

    async feeds(signal) {
      const planned = knownPlans ? ok(knownPlans) : await inTurn(() => plans(signal))
      return mapResult(planned, (all) => all.map(({ feed }) => feed))
    },

    scan(request, signal) {
      scansUnderWay++
      const scanning = inTurn(() => scan(request, signal)).finally(() => scansUnderWay--)
      // A scan that is stopped answers at once, and keeps its turn until the device is free.
      const deadlineMs = (request.most + 2) * pageDeadlineMs + STOP_GRACE_MS
      return withDeadline({ deadlineMs, signal, late: deviceFailure('scanner-failed') }, () => scanning)
    },
  }
}
