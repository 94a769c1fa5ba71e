// Turning what people bring into what the backend takes: a PDF, a JPEG, a PNG or a GIF of at most 10 MB.
import type { MediaType } from '../../shared/contract/documents'
import type { Paper, PdfFacts } from '../../shared/conversions'
import { MAX_ATTACHMENT_BYTES } from '../../shared/limits'
import { mapResult, ok, type Failed, type FileProblem, type Result } from '../../shared/result'
import { fileFailure } from '../base/failures'
import { MEDIA_TYPES } from '../base/media-type'
import { convert, type Converter, type Watching } from './converter'
import { inspect } from './inspect'

const A4_SQUARE_INCHES = 8.27 * 11.69

export interface AcceptablePaper extends Paper {
  type: MediaType
  /** Of a PDF that is sent as it came. */
  facts?: PdfFacts
  /** What the viewer shows in place of a whole picture that it would take for damaged. */
  standIn?: Uint8Array
}

/** What keeps a PDF from being joined also keeps it from being made smaller. */
function notShrunk(failed: Failed): Failed {
  const problem = failed.failure.kind === 'file' && failed.failure.problem
  if (problem === 'signed') return fileFailure('signed-too-large')
  return problem === 'not-joinable' ? fileFailure('too-large') : failed
}

/** A signature is a string in angle brackets. If it stands where it says, it counted from this file's first byte. */
const wasSignedWhole = (file: Uint8Array, facts?: PdfFacts) =>
  facts?.signatureAt !== undefined && file[facts.signatureAt] === '<'.charCodeAt(0)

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
  const mayStay = type !== undefined && paper.bytes.length <= MAX_ATTACHMENT_BYTES

  const accepted = await convert(converter, 'accept', { paper, mayStay }, watching)
  if (!accepted.ok) return notShrunk(accepted)
  const { converted, facts, standIn } = accepted.value
  if (converted) return ok(converted)
  return mayStay
    ? ok({ type, bytes: wasSignedWhole(file, facts) ? file : paper.bytes, facts, standIn })
    : fileFailure('unreadable')
}

const UNFINISHED: FileProblem[] = ['empty', 'wrong-type', 'cut-off', 'unreadable']

/** Whether its decoder finds all of it there. It may still be refused for another reason, such as a password. */
export async function isWholePaper(converter: Converter, file: Uint8Array, watching: Watching) {
  const paper = await makeAcceptable(converter, file, watching)
  return paper.ok || (paper.failure.kind === 'file' && !UNFINISHED.includes(paper.failure.problem))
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
  return convert(converter, 'join', papers, watching)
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
