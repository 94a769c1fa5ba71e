import { randomUUID } from 'node:crypto'
import type { HeldDocument } from '../../shared/contract/documents'
import type { PrintMedium } from '../../shared/print-media'
import { fail, mapResult, ok, type Result } from '../../shared/result'
import { MAX_DOCUMENT_BYTES } from '../backend/client'
import { deviceFailure, fileFailure } from '../base/failures'
import { detectMediaType } from '../base/media-type'
import { safeFileName } from './file-names'
import type { Converter } from './converter'
import { countPages } from './prepare'
import { renderSlip, type Slip } from './slip'
import type { TerminalConfig } from '../config/schema'
import type { Devices } from '../devices'
import type { PrintJob } from '../devices/printer'
import { perVisit, type Visit } from '../visit/visit'

const MAX_HELD_BYTES = 2 * MAX_DOCUMENT_BYTES
const MAX_HELD_DOCUMENTS = 20
/** Long enough for a slip to reach the printer, and too short for it to come out in front of the next person. */
const PRINT_GRACE_MS = 8_000

interface DocumentFile {
  name: string
  bytes: Uint8Array
  /** What the bytes were made from, if they are a slip of ours. It is laid out again for the printer's medium. */
  slip?: Slip
}

const held = perVisit((visit) => {
  const documents = new Map<string, DocumentFile>()
  visit.onEnd(() => documents.clear())
  return documents
})

/** Keeps a PDF or a picture in memory until the visit ends. The oldest make room for the newest. */
export async function holdDocument(visit: Visit, file: DocumentFile): Promise<Result<HeldDocument>> {
  const { bytes, slip } = file
  if (bytes.length > MAX_DOCUMENT_BYTES) return fail('answer-too-large')
  const mediaType = await detectMediaType(bytes)
  if (!mediaType) return fileFailure('not-viewable')
  if (visit.hasEnded) return fail('cancelled')

  const id = randomUUID()
  // A title such as "Certificat 12/2027" is not a path.
  const name = safeFileName(file.name.replace(/[/\\]/g, '-'), mediaType)
  const documents = held(visit).set(id, { name, bytes, slip })
  let heldBytes = [...documents.values()].reduce((sum, document) => sum + document.bytes.length, 0)
  for (const [oldestId, oldest] of documents) {
    if (heldBytes <= MAX_HELD_BYTES && documents.size <= MAX_HELD_DOCUMENTS) break
    documents.delete(oldestId)
    heldBytes -= oldest.bytes.length
  }
  return ok({ id, name, mediaType, ...(slip && { isSlip: true }) })
}

/** Keeps a slip like any other document. It is shown and saved as A4, whatever the printer holds. */
export async function holdSlip(visit: Visit, name: string, slip: Slip): Promise<Result<HeldDocument>> {
  const { bytes } = await renderSlip(slip)
  return holdDocument(visit, { name, bytes, slip })
}

export function heldDocument(visit: Visit, id: string): Result<DocumentFile> {
  const document = held(visit).get(id)
  return document ? ok(document) : fail('not-found')
}

const printing = perVisit((visit) => {
  const graceOver = new AbortController()
  visit.onEnd(() => setTimeout(() => graceOver.abort(), PRINT_GRACE_MS).unref())
  return { pagesUsed: 0, signal: graceOver.signal }
})

async function jobFor(
  { bytes, slip }: DocumentFile,
  medium: PrintMedium,
  converter: Converter,
  signal: AbortSignal,
): Promise<Result<PrintJob>> {
  if (slip) return ok(await renderSlip(slip, medium))
  // Shrunk to a roll's width, an A4 page could not be read.
  if (medium !== 'A4') return deviceFailure('slips-only')
  return mapResult(await countPages(converter, bytes, { signal }), (pages) => ({ bytes, pages }))
}

/** The one way to the printer for a citizen's document. It counts against the visit's page limit. */
export async function printDocument(
  { config, devices, converter }: { config: TerminalConfig; devices: Devices; converter: Converter },
  visit: Visit,
  document: DocumentFile,
): Promise<Result<null>> {
  if (!devices.printer || !config.devices.printer) return deviceFailure('printer-missing')
  const { paper: medium, maxPagesPerVisit } = config.devices.printer
  const state = printing(visit)
  const job = await jobFor(document, medium, converter, state.signal)
  if (!job.ok) return job
  const { pages } = job.value
  if (state.pagesUsed + pages > maxPagesPerVisit) return deviceFailure('page-limit')

  state.pagesUsed += pages
  const printed = await devices.printer.print(job.value, state.signal)
  if (!printed.ok) state.pagesUsed -= pages
  return printed
}
