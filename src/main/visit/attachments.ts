import { randomUUID } from 'node:crypto'
import type { Attachment } from '../../shared/contract/attachments'
import { fail, ok, type Result } from '../../shared/result'
import { uploadFile, type FileRecord } from '../backend/files'
import { checkAttachment } from '../papers/file-check'
import { perVisit, type Visit } from './visit'

const uploads = perVisit(() => new Map<string, FileRecord>())

/** The one way in for a file, whatever its source: checked by content, then uploaded. */
export async function attach(visit: Visit, file: { name: string; bytes: Uint8Array }): Promise<Result<Attachment>> {
  const checked = await checkAttachment(file)
  if (!checked.ok) return checked
  const record = await uploadFile(visit.api, checked.value)
  if (!record.ok) return record
  const id = randomUUID()
  uploads(visit).set(id, record.value)
  return ok({ id, name: checked.value.name, sizeBytes: file.bytes.length })
}

/** The backend's records of this visit's attachments, to send with a form. */
export function fileRecordsOf(visit: Visit, attachmentIds: readonly string[]): Result<FileRecord[]> {
  const records = attachmentIds.map((id) => uploads(visit).get(id)).filter((record) => record !== undefined)
  return records.length === attachmentIds.length ? ok(records) : fail('invalid-input')
}
