import { createHash, randomUUID } from 'node:crypto'
import type { Attachment } from '../../shared/contract/attachments'
import type { QuarterTurns } from '../../shared/conversions'
import { fail, mapResult, ok, type Result } from '../../shared/result'
import { uploadFile, type FileRecord } from '../backend/files'
import { fileFailure } from '../base/failures'
import { unlessCancelled } from '../base/waiting'
import { convert, type Converter } from './converter'
import { fileNameFor, safeFileName } from './file-names'
import { joinPapers, makeAcceptable, type AcceptablePaper } from './prepare'
import { startWork, type Work } from './attachment-work'
import { perVisit, type Visit } from '../visit/visit'

/** Past this, the oldest attachments can still be sent alone, but no longer opened, turned or joined. */
const MAX_KEPT_BYTES = 300 * 1024 * 1024

interface BroughtFile {
  name: string
  bytes: Uint8Array
}

interface NamedPaper extends AcceptablePaper {
  name: string
}

interface Upload {
  attachment: Attachment
  record: FileRecord
  /** Shared with its turned copies: the hash of the file as it was brought, and the paper that it is a part of. */
  origin: { sha256: string; title?: string }
  /** Every turn starts from the file as it was attached, so that turning loses no more sharpness than once. */
  turned?: { fromId: string; quarterTurns: QuarterTurns }
}

const uploads = perVisit(() => new Map<string, Upload>())

/** What was uploaded, by its id, and what was joined, by the ids of its parts. */
const kept = perVisit((visit) => {
  const papers = new Map<string, NamedPaper>()
  visit.onEnd(() => papers.clear())
  return papers
})

function keep(visit: Visit, key: string, paper: NamedPaper) {
  const papers = kept(visit).set(key, paper)
  let keptBytes = [...papers.values()].reduce((sum, { bytes }) => sum + bytes.length, 0)
  for (const [oldestKey, { bytes }] of papers) {
    if (keptBytes <= MAX_KEPT_BYTES) break
    papers.delete(oldestKey)
    keptBytes -= bytes.length
  }
}

export function attachedPaper(visit: Visit, id: string): Result<NamedPaper> {
  const paper = kept(visit).get(id)
  return paper ? ok(paper) : fail('not-found')
}

async function send(visit: Visit, { name, bytes, type }: NamedPaper, work: Work) {
  work.report({ stage: 'uploading' })
  // An upload that is under way cannot be called back, but an uploaded file has no effect until a form refers to it.
  return unlessCancelled(work.signal, () => uploadFile(visit.api, { name, bytes, mediaType: type }))
}

async function upload(
  visit: Visit,
  paper: NamedPaper,
  work: Work,
  history: Pick<Upload, 'origin' | 'turned'>,
): Promise<Result<Attachment>> {
  const name = safeFileName(paper.name, paper.type)
  const record = await send(visit, { ...paper, name }, work)
  if (!record.ok) return record

  const attachment = {
    id: randomUUID(),
    name,
    sizeBytes: paper.bytes.length,
    signed: paper.facts?.signatureAt !== undefined,
    ...(paper.facts?.isXfaForm && { isXfaForm: true as const }),
  }
  uploads(visit).set(attachment.id, { attachment, record: record.value, ...history })
  keep(visit, attachment.id, { ...paper, name })
  return ok(attachment)
}

/** The one way in for a file, whatever its source: judged by content, converted if it must be, then uploaded. */
export async function attach(
  converter: Converter,
  visit: Visit,
  fetchFile: (work: Work) => Promise<Result<BroughtFile>> | Result<BroughtFile>,
): Promise<Result<Attachment>> {
  const work = startWork(visit)
  const file = await fetchFile(work)
  if (!file.ok) return file
  work.report({ stage: 'converting' })
  const { name, bytes } = file.value
  const paper = await makeAcceptable(converter, bytes, work)
  if (!paper.ok) return paper
  const origin = { sha256: createHash('sha256').update(bytes).digest('hex') }
  return upload(visit, { ...paper.value, name }, work, { origin })
}

/** A quarter turn clockwise. The answer is another attachment, to be sent in this one's place. */
export async function turnAttachment(converter: Converter, visit: Visit, id: string): Promise<Result<Attachment>> {
  const before = uploads(visit).get(id)?.turned ?? { fromId: id, quarterTurns: 0 }
  const turned = { ...before, quarterTurns: (before.quarterTurns + 1) % 4 }
  const first = uploads(visit).get(turned.fromId)
  if (!first) return fail('not-found')
  if (turned.quarterTurns === 0) return ok(first.attachment)

  const source = attachedPaper(visit, turned.fromId)
  if (!source.ok) return source
  const work = startWork(visit, { stage: 'converting' })
  const paper = await convert(converter, 'turn', { paper: source.value, quarterTurns: turned.quarterTurns }, work)
  return paper.ok
    ? upload(visit, { ...paper.value, name: source.value.name }, work, { origin: first.origin, turned })
    : paper
}

const originsOf = (visit: Visit, ids: readonly string[]) => ids.flatMap((id) => uploads(visit).get(id)?.origin ?? [])

const titleOf = (visit: Visit, ids: readonly string[]) => originsOf(visit, ids)[0]?.title

/** Says which paper these attachments make up. The file that they are sent as is named after it. */
export function nameParts(visit: Visit, ids: readonly string[], title: string | undefined) {
  for (const origin of originsOf(visit, ids)) origin.title = title
}

async function joinOnce(converter: Converter, visit: Visit, ids: readonly string[]): Promise<Result<NamedPaper>> {
  const known = attachedPaper(visit, ids.join())
  if (known.ok) return known
  const files = ids.flatMap((id) => kept(visit).get(id)?.bytes ?? [])
  if (files.length < ids.length) return fail('not-found')

  const pdf = await joinPapers(converter, files, startWork(visit, { stage: 'converting' }))
  if (!pdf.ok) return pdf
  const paper: NamedPaper = { name: 'Document.pdf', type: 'application/pdf', bytes: pdf.value }
  keep(visit, ids.join(), paper)
  return ok(paper)
}

/** The one file that these attachments are sent as. */
export async function paperOf(converter: Converter, visit: Visit, ids: readonly string[]): Promise<Result<NamedPaper>> {
  const title = titleOf(visit, ids)
  return mapResult(await joinOnce(converter, visit, ids), (paper) =>
    title ? { ...paper, name: fileNameFor(title, paper.type) } : paper,
  )
}

/** The backend's records of this visit's attachments, for a form that takes a list of files. */
export function fileRecordsOf(visit: Visit, ids: readonly string[]): Result<FileRecord[]> {
  const records = ids.map((id) => uploads(visit).get(id)?.record).filter((record) => record !== undefined)
  return records.length === ids.length ? ok(records) : fail('invalid-input')
}

export const attachmentNamesOf = (visit: Visit, ids: readonly string[]) =>
  ids.flatMap((id) => uploads(visit).get(id)?.attachment.name ?? [])

/** The same for the same files in any visit, however they were converted or turned. */
export const fingerprintsOf = (visit: Visit, ids: readonly string[]) =>
  originsOf(visit, ids).map(({ sha256 }) => sha256)

const sentRecords = perVisit(() => new Map<string, FileRecord>())

/**
 * At most one record, for a slot or a reply, which take one file: several attachments are joined and uploaded.
 * So is a single one that was named after its paper. A failure here always means that nothing was filed.
 */
export async function oneRecordOf(
  converter: Converter,
  visit: Visit,
  ids: readonly string[],
): Promise<Result<FileRecord[]>> {
  const title = titleOf(visit, ids)
  const records = fileRecordsOf(visit, ids)
  if (!records.ok || ids.length < (title ? 1 : 2)) return records
  const key = [...ids, title].join()
  const known = sentRecords(visit).get(key)
  if (known) return ok([known])

  const paper = await paperOf(converter, visit, ids)
  if (!paper.ok) return paper
  const record = await send(visit, paper.value, startWork(visit))
  if (!record.ok) return record.failure.kind === 'cancelled' ? record : fileFailure('not-uploaded')
  sentRecords(visit).set(key, record.value)
  return ok([record.value])
}
