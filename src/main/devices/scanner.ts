import { fail, ok, type Result } from '../../shared/result'
import { deviceFailure, fileFailure } from '../base/failures'
import { detectMediaType } from '../papers/file-check'
import { MAX_ATTACHMENT_BYTES } from '../../shared/limits'
import { imagesToPdf } from '../papers/pdf'
import { runProgram, type Environment } from '../base/run-program'
import { oneAtATime } from '../base/waiting'

type Bytes = Uint8Array<ArrayBuffer>

export interface Scanner {
  available(signal?: AbortSignal): Promise<boolean>
  /** One page as a JPEG. */
  scanPage(signal?: AbortSignal): Promise<Result<Bytes>>
}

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
const SHRINK_DEADLINE_MS = 15_000
const MAX_PAGE_BYTES = 30 * 1024 * 1024
const NO_SUCH_DEVICE = /open of device .* failed: (?!Device busy)/

/** Tried in order until the pages fit. Below the last, small print can no longer be read. */
const SHRINK_STEPS = [
  { resolutionDpi: 150, quality: 60 },
  { resolutionDpi: 100, quality: 50 },
]

export function createScanner(options: ScannerOptions): Scanner {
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
        return (await detectMediaType(outcome.output)) === 'image/jpeg'
          ? ok(new Uint8Array(outcome.output))
          : deviceFailure('scanner-failed')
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

async function shrinkPage(
  page: Uint8Array,
  { resolutionDpi, quality }: (typeof SHRINK_STEPS)[number],
  signal?: AbortSignal,
): Promise<Uint8Array> {
  const pdf = await imagesToPdf([page])
  if (!pdf.ok) return page
  const args = ['-jpeg', '-jpegopt', `quality=${quality}`, '-r', String(resolutionDpi), '-singlefile', '-']
  const limits = { deadlineMs: SHRINK_DEADLINE_MS, maxOutputBytes: page.length }
  const outcome = await runProgram('pdftoppm', args, { input: pdf.value, signal, ...limits })
  return outcome.kind === 'succeeded' ? outcome.output : page
}

/** Joins scanned or photographed pages into one PDF that can be attached, lowering their resolution if it must. */
export async function joinPages(pages: Uint8Array[], signal?: AbortSignal): Promise<Result<Bytes>> {
  const isTooLarge = (pdf: Result<Bytes>) => pdf.ok && pdf.value.length > MAX_ATTACHMENT_BYTES

  let pdf = await imagesToPdf(pages)
  for (const step of SHRINK_STEPS) {
    if (!isTooLarge(pdf) || signal?.aborted) break
    const smaller: Uint8Array[] = []
    for (const page of pages) smaller.push(await shrinkPage(page, step, signal))
    pdf = await imagesToPdf(smaller)
  }
  if (signal?.aborted) return fail('cancelled')
  return isTooLarge(pdf) ? fileFailure('too-large') : pdf
}
