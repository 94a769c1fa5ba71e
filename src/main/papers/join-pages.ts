import { MAX_ATTACHMENT_BYTES } from '../../shared/limits'
import { fail, type Result } from '../../shared/result'
import { fileFailure } from '../base/failures'
import { runProgram } from '../base/run-program'
import { imagesToPdf } from './pdf'

type Bytes = Uint8Array<ArrayBuffer>

const SHRINK_DEADLINE_MS = 15_000

/** Tried in order until the pages fit. Below the last, small print can no longer be read. */
const SHRINK_STEPS = [
  { resolutionDpi: 150, quality: 60 },
  { resolutionDpi: 100, quality: 50 },
]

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
