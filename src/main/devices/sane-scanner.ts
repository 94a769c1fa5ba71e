import { fail, ok, type Result } from '../../shared/result'
import { deviceFailure, fileFailure } from '../base/failures'
import { runProgram, type Environment } from '../base/run-program'
import { oneAtATime } from '../base/waiting'
import type { Scanner } from './scanner'

type Bytes = Uint8Array<ArrayBuffer>

export interface ScannerOptions {
  /** A name from `scanimage -L`. A terminal without one has no scanner, and never searches the network for one. */
  device: string | undefined
  resolutionDpi?: number
  /** One of the device's own modes, such as `Color` or `Gray`. */
  mode?: string
  deadlineMs?: number
  env?: Environment
}

const DEFAULT_RESOLUTION_DPI = 200
const DEFAULT_DEADLINE_MS = 60_000
const PROBE_DEADLINE_MS = 10_000
const MAX_PAGE_BYTES = 30 * 1024 * 1024
const NO_SUCH_DEVICE = /open of device .* failed: (?!Device busy)/

export function createSaneScanner(options: ScannerOptions): Scanner {
  const { device, resolutionDpi = DEFAULT_RESOLUTION_DPI, mode, deadlineMs = DEFAULT_DEADLINE_MS, env } = options
  // Only one program at a time can open a scanner.
  const inTurn = oneAtATime()
  let scanning = false

  async function available(signal?: AbortSignal): Promise<boolean> {
    if (!device) return false
    if (scanning) return true
    const args = [`--device-name=${device}`, '--format=jpeg', '--dont-scan']
    const outcome = await inTurn(() => runProgram('scanimage', args, { deadlineMs: PROBE_DEADLINE_MS, signal, env }))
    return outcome.kind === 'succeeded'
  }

  async function scanPage(signal?: AbortSignal): Promise<Result<Bytes>> {
    if (!device) return deviceFailure('scanner-missing')
    if (scanning) return fail('busy')

    const args = [`--device-name=${device}`, '--format=jpeg', `--resolution=${resolutionDpi}`]
    if (mode) args.push(`--mode=${mode}`)
    scanning = true
    const outcome = await inTurn(() =>
      runProgram('scanimage', args, { deadlineMs, signal, env, maxOutputBytes: MAX_PAGE_BYTES }),
    ).finally(() => (scanning = false))

    switch (outcome.kind) {
      case 'succeeded':
        return outcome.output.length > 0 ? ok(new Uint8Array(outcome.output)) : deviceFailure('scanner-failed')
      case 'failed':
        return deviceFailure(NO_SUCH_DEVICE.test(outcome.complaint) ? 'scanner-missing' : 'scanner-failed')
      case 'not-installed':
        return deviceFailure('scanner-missing')
      case 'timed-out':
        return deviceFailure('scanner-failed')
      case 'too-much-output':
        return fileFailure('too-large')
      case 'aborted':
        return fail('cancelled')
    }
  }

  return { available, scanPage }
}
