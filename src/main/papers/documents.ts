import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import type { HeldDocument } from '../../shared/contract/documents'
import type { PrintMedium } from '../../shared/print-media'
import { fail, mapResult, ok, type Result } from '../../shared/result'
import { MAX_DOCUMENT_BYTES } from '../backend/client'
import { deviceFailure, fileFailure } from '../base/failures'
import { detectMediaType } from '../base/media-type'
import { fileNameFor } from './file-names'
import type { Converter } from './converter'
import { countPages } from './prepare'
import { linesOf, type RenderSlip, type Slip } from './slip'
import type { TerminalConfig } from '../config/schema'
import { refusesPersonalPrints, type Devices } from '../devices'
import type { PrintJob } from '../devices/printer'
import { perVisit, type Visit } from '../visit/visit'

const MAX_HELD_BYTES = 2 * MAX_DOCUMENT_BYTES
const MAX_HELD_DOCUMENTS = 20
/** Long enough for a slip to reach the printer, and too short for it to come out in front of the next person. */
const PRINT_GRACE_MS = 8_000

/** A slip is laid out whenever it is shown, saved or printed. */
type DocumentFile = { name: string } & ({ bytes: Uint8Array } | { slip: Slip })

interface DocumentParts {
  config: TerminalConfig
  devices: Devices
  converter: Converter
  renderSlip: RenderSlip
}

const held = perVisit((visit) => {
  const documents = new Map<string, DocumentFile>()
  visit.onEnd(() => documents.clear())
  return documents
})

const sizeOf = (document: DocumentFile) => ('bytes' in document ? document.bytes.length : 0)

/** The oldest make room for the newest. */
function hold(visit: Visit, file: DocumentFile, mediaType: HeldDocument['mediaType']): Result<HeldDocument> {
  if (visit.hasEnded) return fail('cancelled')
  const id = randomUUID()
  const name = fileNameFor(file.name, mediaType)
  const documents = held(visit).set(id, { ...file, name })
  let heldBytes = [...documents.values()].reduce((sum, document) => sum + sizeOf(document), 0)
  for (const [oldestId, oldest] of documents) {
    if (heldBytes <= MAX_HELD_BYTES && documents.size <= MAX_HELD_DOCUMENTS) break
    documents.delete(oldestId)
    heldBytes -= sizeOf(oldest)
  }
  return ok({ id, name, mediaType, ...('slip' in file && { isSlip: true, lines: linesOf(file.slip) }) })
}

/** Keeps a PDF or a picture in memory until the visit ends. */
export async function holdDocument(visit: Visit, { name, bytes }: { name: string; bytes: Uint8Array }) {
  if (bytes.length > MAX_DOCUMENT_BYTES) return fail('answer-too-large')
  const mediaType = await detectMediaType(bytes)
  return mediaType ? hold(visit, { name, bytes }, mediaType) : fileFailure('not-viewable')
}

/** Keeps a slip like any other document. */
export const holdSlip = (visit: Visit, name: string, slip: Slip) =>
  Promise.resolve(hold(visit, { name, slip }, 'application/pdf'))

/** A held document's file. A slip is shown and saved as A4, whatever the printer holds. */
export async function readDocument({ renderSlip }: DocumentParts, visit: Visit, id: string) {
  const document = heldDocument(visit, id)
  if (!document.ok) return document
  const file = document.value
  if ('bytes' in file) return ok(file)
  return mapResult(await renderSlip(file.slip, 'A4', visit.signal), ({ bytes }) => ({ name: file.name, bytes }))
}

export function heldDocument(visit: Visit, id: string): Result<DocumentFile> {
  const document = held(visit).get(id)
  return document ? ok(document) : fail('not-found')
}

const printing = perVisit(() => ({ pagesUsed: 0 }))

/** Calls a print off when its visit ends. One that was asked for just before still gets the rest of its grace. */
function printSignal(visit: Visit) {
  const calledOff = new AbortController()
  const graceOver = sleep(PRINT_GRACE_MS, undefined, { ref: false })
  visit.onEnd(() => void graceOver.then(() => calledOff.abort()))
  return calledOff.signal
}

async function jobFor(
  { converter, renderSlip }: DocumentParts,
  document: DocumentFile,
  medium: PrintMedium,
  signal: AbortSignal,
): Promise<Result<PrintJob>> {
  if ('slip' in document) return renderSlip(document.slip, medium, signal)
  const { bytes } = document
  // Shrunk to a roll's width, an A4 page could not be read.
  if (medium !== 'A4') return deviceFailure('slips-only')
  return mapResult(await countPages(converter, bytes, { signal }), (pages) => ({ bytes, pages }))
}

/** The one way to the printer for a citizen's document. It counts against the visit's page limit. */
export async function printDocument(parts: DocumentParts, visit: Visit, document: DocumentFile): Promise<Result<null>> {
  const { config, devices } = parts
  if (!devices.printer || !config.devices.printer) return deviceFailure('printer-missing')
  const { paper: medium, maxPagesPerVisit } = config.devices.printer
  const state = printing(visit)
  const signal = printSignal(visit)
  const isPublic = 'slip' in document && document.slip.isPublic
  if (!isPublic && (await refusesPersonalPrints(config, devices.printer, signal))) return deviceFailure('public-only')
  const job = await jobFor(parts, document, medium, signal)
  if (!job.ok) return job
  const { pages } = job.value
  if (state.pagesUsed + pages > maxPagesPerVisit) return deviceFailure('page-limit')

  state.pagesUsed += pages
  const printed = await devices.printer.print(job.value, signal)
  if (!printed.ok) state.pagesUsed -= pages
  return printed
}
