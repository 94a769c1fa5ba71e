import { randomUUID } from 'node:crypto'
import { parse } from 'node:path'
import type { Attachment } from '../../shared/contract/attachments'
import type { QuarterTurns } from '../../shared/conversions'
import { fail, mapResult, ok, type Result } from '../../shared/result'
import { uploadFile, type FileRecord } from '../backend/files'
import { fileFailure } from '../base/failures'
import { unlessCancelled } from '../base/waiting'
import type { Converter } from './converter'
import { safeFileName } from './file-names'
import { isSigned } from './inspect'
import { joinPapers, makeAcceptable, turnPaper, type AcceptablePaper } from './prepare'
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

async function upload(visit: Visit, paper: NamedPaper, work: Work, turned?: Upload['turned']): Promise<Result<Upload>> {
  const { bytes, type } = paper
  const name = safeFileName(paper.name, type)
  work.report({ stage: 'uploading' })
  // An upload that is under way cannot be called back, but an uploaded file has no effect until a form refers to it.
  const record = await unlessCancelled(work.signal, () => uploadFile(visit.api, { name, bytes, mediaType: type }))
  if (!record.ok) return record

  const attachment = { id: randomUUID(), name, sizeBytes: bytes.length, signed: isSigned(paper) }
  const uploaded = { attachment, record: record.value, turned }
  uploads(visit).set(attachment.id, uploaded)
  keep(visit, attachment.id, { ...paper, name })
  return ok(uploaded)
}

const attachmentIn = (uploaded: Result<Upload>) => mapResult(uploaded, ({ attachment }) => attachment)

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
  const paper = await makeAcceptable(converter, file.value.bytes, work)
  return paper.ok ? attachmentIn(await upload(visit, { ...paper.value, name: file.value.name }, work)) : paper
}

/** A quarter turn clockwise. The answer is another attachment, to be sent in this one's place. */
export async function turnAttachment(converter: Converter, visit: Visit, id: string): Promise<Result<Attachment>> {
  const before = uploads(visit).get(id)?.turned ?? { fromId: id, quarterTurns: 0 }
  const turned = { ...before, quarterTurns: (before.quarterTurns + 1) % 4 }
  const original = uploads(visit).get(turned.fromId)
  if (original && turned.quarterTurns === 0) return ok(original.attachment)

  const source = attachedPaper(visit, turned.fromId)
  if (!source.ok) return source
  const work = startWork(visit, { stage: 'converting' })
  const paper = await turnPaper(converter, source.value, turned.quarterTurns, work)
  return paper.ok ? attachmentIn(await upload(visit, { ...paper.value, name: source.value.name }, work, turned)) : paper
}

/** The PDF that several attachments are sent as. It is made once, and named after its parts. */
export async function joinedPaper(
  converter: Converter,
  visit: Visit,
  ids: readonly string[],
): Promise<Result<NamedPaper>> {
  const known = attachedPaper(visit, ids.join())
  if (known.ok) return known
  const parts = ids.map((id) => kept(visit).get(id)).filter((part) => part !== undefined)
  if (parts.length < ids.length) return fail('not-found')

  const files = parts.map(({ bytes }) => bytes)
  const pdf = await joinPapers(converter, files, startWork(visit, { stage: 'converting' }))
  if (!pdf.ok) return pdf
  const name = `${parts.map((part) => parse(part.name).name).join(' + ')}.pdf`
  const paper: NamedPaper = { name, type: 'application/pdf', bytes: pdf.value }
  keep(visit, ids.join(), paper)
  return ok(paper)
}

/** The backend's records of this visit's attachments, for a form that takes a list of files. */
export function fileRecordsOf(visit: Visit, ids: readonly string[]): Result<FileRecord[]> {
  const records = ids.map((id) => uploads(visit).get(id)?.record).filter((record) => record !== undefined)
  return records.length === ids.length ? ok(records) : fail('invalid-input')
}

export const attachmentNamesOf = (visit: Visit, ids: readonly string[]) =>
  ids.flatMap((id) => uploads(visit).get(id)?.attachment.name ?? [])

const joinedRecords = perVisit(() => new Map<string, FileRecord>())

/**
 * At most one record, for a slot or a reply, which take one file: several attachments are joined and uploaded.
 * A failure here always means that nothing was filed.
 */
export async function oneRecordOf(
  converter: Converter,
  visit: Visit,
  ids: readonly string[],
): Promise<Result<FileRecord[]>> {
  const records = fileRecordsOf(visit, ids)
  if (!records.ok || ids.length < 2) return records
  const known = joinedRecords(visit).get(ids.join())
  if (known) return ok([known])

  const paper = await joinedPaper(converter, visit, ids)
  if (!paper.ok) return paper
  const uploaded = await upload(visit, paper.value, startWork(visit))
  if (!uploaded.ok) return uploaded.failure.kind === 'cancelled' ? uploaded : fileFailure('not-uploaded')
  joinedRecords(visit).set(ids.join(), uploaded.value.record)
  return ok([uploaded.value.record])
}
