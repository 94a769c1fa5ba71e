import type { MediaType } from '../../shared/contract/documents'
import { MAX_ATTACHMENT_BYTES } from '../../shared/limits'
import { ok, type Result } from '../../shared/result'
import { fileFailure } from '../base/failures'
import { detectMediaType } from '../base/media-type'

const MAX_NAME_LENGTH = 200
const ATTACHABLE_EXTENSION = /\.(pdf|png|jpe?g|gif)$/i

const EXTENSIONS: Record<MediaType, string> = {
  'application/pdf': '.pdf',
  'image/png': '.png',
  'image/jpeg': '.jpg',
  'image/gif': '.gif',
}

export interface Attachment<Bytes extends Uint8Array = Uint8Array<ArrayBuffer>> {
  name: string
  bytes: Bytes
  mediaType: MediaType
}

export const hasAttachableExtension = (name: string): boolean => ATTACHABLE_EXTENSION.test(name)

/** Drops folders, control characters and the direction marks that can disguise an extension. */
export function cleanFileName(name: string): string {
  const lastPart = name.slice(Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1)
  return lastPart.replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, '').trim()
}

export function safeFileName(given: string, mediaType: MediaType): string {
  const name = cleanFileName(given)
  // A clerk's computer opens a file by its extension, so that must be one of the harmless four.
  const extension = ATTACHABLE_EXTENSION.exec(name)?.[0] ?? EXTENSIONS[mediaType]
  const stem = [...name.replace(ATTACHABLE_EXTENSION, '')].slice(0, MAX_NAME_LENGTH - extension.length).join('')
  return (/^\.*$/.test(stem) ? 'document' : stem) + extension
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
