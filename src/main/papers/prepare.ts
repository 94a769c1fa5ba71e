// Turning what people bring into what the backend takes: a PDF, a JPEG, a PNG or a GIF of at most 10 MB.
import type { MediaType } from '../../shared/contract/documents'
import type { Paper, QuarterTurns } from '../../shared/conversions'
import { MAX_ATTACHMENT_BYTES } from '../../shared/limits'
import { mapResult, ok, type Result } from '../../shared/result'
import { fileFailure } from '../base/failures'
import { MEDIA_TYPES } from '../base/media-type'
import { convert, type Converter, type Watching } from './converter'
import { inspect, isEncrypted, isSigned } from './inspect'

const A4_SQUARE_INCHES = 8.27 * 11.69

export interface AcceptablePaper extends Paper {
  type: MediaType
}

/** The one check that every attachment passes. A file that is already acceptable comes back byte for byte. */
export async function makeAcceptable(
  converter: Converter,
  file: Uint8Array,
  watching: Watching,
): Promise<Result<AcceptablePaper>> {
  const inspected = await inspect(file)
  if (!inspected.ok) return inspected
  const paper = inspected.value
  const type = MEDIA_TYPES.find((accepted) => accepted === paper.type)

  if (type && paper.bytes.length <= MAX_ATTACHMENT_BYTES) {
    // Many PDFs are encrypted only to forbid copying, and open without a password.
    const opened = isEncrypted(paper) ? await convert(converter, 'countPages', paper, watching) : ok(null)
    return mapResult<unknown, AcceptablePaper>(opened, () => ({ type, bytes: paper.bytes }))
  }
  if (isSigned(paper)) return fileFailure('signed-too-large')
  const rewritten = await convert(converter, 'rewrite', { paper, quarterTurns: 0 }, watching)
  const cannotShrink =
    !rewritten.ok && rewritten.failure.kind === 'file' && rewritten.failure.problem === 'not-joinable'
  return cannotShrink ? fileFailure('too-large') : rewritten
}

export async function turnPaper(
  converter: Converter,
  paper: Paper,
  quarterTurns: QuarterTurns,
  watching: Watching,
): Promise<Result<AcceptablePaper>> {
  return isSigned(paper) ? fileFailure('signed') : convert(converter, 'rewrite', { paper, quarterTurns }, watching)
}

/** Joins pictures and PDFs of any accepted kind into one acceptable PDF. A signed PDF is never joined to anything. */
export async function joinPapers(
  converter: Converter,
  files: Uint8Array[],
  watching: Watching,
): Promise<Result<Uint8Array>> {
  const papers: Paper[] = []
  for (const file of files) {
    const paper = await inspect(file)
    if (!paper.ok) return paper
    papers.push(paper.value)
  }
  const [first] = papers
  if (!first) return fileFailure('empty')
  if (papers.length === 1 && first.type === 'application/pdf') {
    return mapResult(await makeAcceptable(converter, first.bytes, watching), ({ bytes }) => bytes)
  }
  return papers.some(isSigned) ? fileFailure('signed') : convert(converter, 'join', papers, watching)
}

export async function thumbnailOf(converter: Converter, file: Uint8Array, watching: Watching) {
  const paper = await inspect(file)
  return paper.ok ? convert(converter, 'thumbnail', paper.value, watching) : paper
}

export async function countPages(converter: Converter, file: Uint8Array, watching: Watching) {
  const paper = await inspect(file)
  return paper.ok ? convert(converter, 'countPages', paper.value, watching) : paper
}

/** Grey paper, dust, dark edges and print that shows through do not count as writing. */
export async function isBlankPage(converter: Converter, picture: Uint8Array, watching: Watching) {
  const paper = await inspect(picture)
  return paper.ok ? convert(converter, 'isBlank', paper.value, watching) : paper
}

/** A JPEG of each page, with as many pixels as an A4 sheet has at `dpi`, up to 300. */
export async function drawPages(converter: Converter, file: Uint8Array, dpi: number, watching: Watching) {
  const paper = await inspect(file)
  const maxPixels = A4_SQUARE_INCHES * dpi * dpi
  return paper.ok ? convert(converter, 'drawPages', { paper: paper.value, maxPixels }, watching) : paper
}
