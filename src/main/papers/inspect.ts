// What can be told about a file from its bytes alone, quickly enough for main's thread. Nothing here decodes.
import type { Paper, PaperType } from '../../shared/conversions'
import { MAX_PICTURE_PIXELS, MAX_PAPER_BYTES } from '../../shared/limits'
import { ok, type Result } from '../../shared/result'
import { fileFailure } from '../base/failures'
import { fromPdfHeader, sniffType } from '../base/media-type'
import { isCutOff } from './cut-off'

const PAPER_TYPES: Record<string, PaperType | undefined> = {
  'application/pdf': 'application/pdf',
  'image/jpeg': 'image/jpeg',
  'image/png': 'image/png',
  'image/apng': 'image/png',
  'image/gif': 'image/gif',
  'image/heic': 'image/heic',
  'image/heif': 'image/heic',
  'image/heic-sequence': 'image/heic',
  'image/heif-sequence': 'image/heic',
  'image/avif': 'image/avif',
  'image/webp': 'image/webp',
  'image/bmp': 'image/bmp',
  'image/tiff': 'image/tiff',
}

const bufferOf = ({ buffer, byteOffset, length }: Uint8Array) => Buffer.from(buffer, byteOffset, length)

/** The first stretch of bytes that a signature covers ends where the signature itself stands. */
function signaturePlaceIn(pdf: Buffer): number | undefined {
  // A signature cannot be compressed or encrypted, so it is always there to be found.
  for (let at = pdf.indexOf('/ByteRange'); at >= 0; at = pdf.indexOf('/ByteRange', at + 1)) {
    const place = /^\/ByteRange\s*\[\s*\d+\s+([1-9]\d*)/.exec(pdf.toString('latin1', at, at + 200))?.[1]
    if (place) return Number(place)
  }
  return undefined
}

/** Changing a single byte of a signed PDF voids its signature. */
export const isSigned = ({ type, bytes }: Paper) =>
  type === 'application/pdf' && signaturePlaceIn(bufferOf(bytes)) !== undefined

export const isEncrypted = ({ type, bytes }: Paper) =>
  type === 'application/pdf' && bufferOf(bytes).includes('/Encrypt')

/** What a server wrote ahead of a PDF is dropped, unless the PDF was signed with that already in it. */
function pdfIn(file: Buffer): Buffer | undefined {
  const pdf = fromPdfHeader(file)
  if (!pdf || pdf.length === file.length) return pdf
  const place = signaturePlaceIn(file)
  return place !== undefined && file.toString('latin1', place, place + 1) === '<' ? file : pdf
}

async function pictureTypeOf(file: Buffer): Promise<PaperType | undefined> {
  // The library gives up on a TIFF that was cut off, which must not be called "not a picture".
  const unnamed = ['II*\0', 'MM\0*'].includes(file.toString('latin1', 0, 4)) ? 'image/tiff' : ''
  return PAPER_TYPES[(await sniffType(file)) ?? unnamed]
}

async function hasTooManyPixels({ type, bytes }: Paper) {
  if (type !== 'image/jpeg' && type !== 'image/png' && type !== 'image/gif') return false
  const { imageSize } = await import('image-size')
  // The library knows only the usual layouts. If it cannot read one, that does not make the file bad.
  const size = await Promise.try(imageSize, bytes).catch(() => undefined)
  return size !== undefined && size.width * size.height > MAX_PICTURE_PIXELS
}

/**
 * What a file is, by its content. It is refused if it is neither a PDF nor a picture, is past the limits, or was cut
 * off.
 */
export async function inspect(file: Uint8Array): Promise<Result<Paper>> {
  if (file.length === 0) return fileFailure('empty')
  if (file.length > MAX_PAPER_BYTES) return fileFailure('too-large-to-open')

  const pdf = pdfIn(bufferOf(file))
  const type = pdf ? 'application/pdf' : await pictureTypeOf(bufferOf(file))
  if (!type) return fileFailure('wrong-type')
  const paper = { type, bytes: pdf ?? bufferOf(file) }
  if (await hasTooManyPixels(paper)) return fileFailure('too-many-pixels')
  return isCutOff(type, paper.bytes) ? fileFailure('cut-off') : ok(paper)
}
