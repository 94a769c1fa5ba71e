import type { MediaType } from '../../shared/contract/documents'
import { MAX_ATTACHMENT_BYTES } from '../../shared/limits'
import { ok, type Result } from '../../shared/result'
import { fileFailure } from '../base/failures'
import { detectMediaType } from '../base/media-type'
import { safeFileName } from './file-names'

export interface Attachment<Bytes extends Uint8Array = Uint8Array<ArrayBuffer>> {
  name: string
  bytes: Bytes
  mediaType: MediaType
}

/** The one check that every attachment passes, wherever it came from. */
export async function checkAttachment<Bytes extends Uint8Array>(file: {
  name: string
  bytes: Bytes
}): Promise<Result<Attachment<Bytes>>> {
  const { name, bytes } = file
  if (bytes.length === 0) return fileFailure('empty')
  if (bytes.length > MAX_ATTACHMENT_BYTES) return fileFailure('too-large')

  const mediaType = await detectMediaType(bytes)
  return mediaType ? ok({ name: safeFileName(name, mediaType), bytes, mediaType }) : fileFailure('wrong-type')
}
