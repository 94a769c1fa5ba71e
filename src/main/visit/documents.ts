import { randomUUID } from 'node:crypto'
import type { HeldDocument } from '../../shared/contract/documents'
import { fail, ok, type Result } from '../../shared/result'
import { MAX_DOCUMENT_BYTES } from '../backend/client'
import { deviceFailure, fileFailure } from '../base/failures'
import { detectMediaType } from '../base/media-type'
import { safeFileName } from '../papers/file-names'
import { countPages } from '../papers/pdf'
import type { TerminalConfig } from '../config/schema'
import type { Devices } from '../devices'
import { perVisit, type Visit } from './visit'

const MAX_HELD_BYTES = 2 * MAX_DOCUMENT_BYTES
const MAX_HELD_DOCUMENTS = 20
/** Long enough for a slip to reach the printer, and too short for it to come out in front of the next person. */
const PRINT_GRACE_MS = 8_000

interface DocumentFile {
  name: string
  bytes: Uint8Array
}

const held = perVisit((visit) => {
  const documents = new Map<string, DocumentFile>()
  visit.onEnd(() => documents.clear())
  return documents
})

/** Keeps a PDF or a picture in memory until the visit ends. The oldest make room for the newest. */
export async function holdDocument(visit: Visit, file: DocumentFile): Promise<Result<HeldDocument>> {
  const { bytes } = file
  if (bytes.length > MAX_DOCUMENT_BYTES) return fail('answer-too-large')
  const mediaType = await detectMediaType(bytes)
  if (!mediaType) return fileFailure('not-viewable')
  if (visit.hasEnded) return fail('cancelled')

  const id = randomUUID()
  // A title such as "Certificat 12/2027" is not a path.
  const name = safeFileName(file.name.replace(/[/\\]/g, '-'), mediaType)
  const documents = held(visit).set(id, { name, bytes })
  let heldBytes = [...documents.values()].reduce((sum, document) => sum + document.bytes.length, 0)
  for (const [oldestId, oldest] of documents) {
    if (heldBytes <= MAX_HELD_BYTES && documents.size <= MAX_HELD_DOCUMENTS) break
    documents.delete(oldestId)
    heldBytes -= oldest.bytes.length
  }
  return ok({ id, name, mediaType })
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

/** The one way to the printer for a citizen's document. It counts against the visit's page limit. */
export async function printDocument(
  { config, devices }: { config: TerminalConfig; devices: Devices },
  visit: Visit,
  bytes: Uint8Array,
): Promise<Result<null>> {
  if (!devices.printer || !config.devices.printer) return deviceFailure('printer-missing')
  const state = printing(visit)
  const pages = await countPages(bytes, state.signal)
  if (!pages.ok) return pages
  if (state.pagesUsed + pages.value > config.devices.printer.maxPagesPerVisit) return deviceFailure('page-limit')

  state.pagesUsed += pages.value
  const printed = await devices.printer.print(bytes, state.signal)
  if (!printed.ok) state.pagesUsed -= pages.value
  return printed
}
