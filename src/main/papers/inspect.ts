// What kind of file it is, by its first bytes. Whether it is whole, and what it holds, only the converter can tell.
import type { Paper, PaperType } from '../../shared/conversions'
import { MAX_PAPER_BYTES } from '../../shared/limits'
import { ok, type Result } from '../../shared/result'
import { fileFailure } from '../base/failures'
import { fromPdfHeader, sniffType } from '../base/media-type'

const PAPER_TYPES: Record<string, PaperType | undefined> = {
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

const ASN1_SEQUENCE = 0x30
/** The object identifier 1.2.840.113549.1.7.2. */
const SIGNED_DATA = '06092a864886f70d010702'

async function pictureTypeOf(file: Buffer): Promise<PaperType | undefined> {
  // The library gives up on a TIFF that was cut off, which must not be called "not a picture".
  const unnamed = ['II*\0', 'MM\0*'].includes(file.toString('latin1', 0, 4)) ? 'image/tiff' : ''
  return PAPER_TYPES[(await sniffType(file)) ?? unnamed]
}

/** A .p7s or .p7m file is a sequence whose first member says "signed data". Some programs save it in base64. */
function isSignedEnvelope(file: Buffer) {
  const base64 = file.toString('latin1', 0, 128).replace(/^-----BEGIN \w+-----/, '')
  const head = file[0] === ASN1_SEQUENCE ? file : Buffer.from(base64, 'base64')
  const [tag, length = 0] = head
  const firstMemberAt = 2 + (length > 0x80 ? length - 0x80 : 0)
  return (
    tag === ASN1_SEQUENCE && head.toString('hex', firstMemberAt, firstMemberAt + SIGNED_DATA.length / 2) === SIGNED_DATA
  )
}

/** A PDF comes back without the text that a server wrote ahead of it. */
export async function inspect(bytes: Uint8Array): Promise<Result<Paper>> {
  if (bytes.length === 0) return fileFailure('empty')
  if (bytes.length > MAX_PAPER_BYTES) return fileFailure('too-large-to-open')

  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length)
  const pdf = fromPdfHeader(file)
  if (pdf) return ok({ type: 'application/pdf', bytes: pdf })
  const type = await pictureTypeOf(file)
  return type ? ok({ type, bytes }) : fileFailure(isSignedEnvelope(file) ? 'signed-envelope' : 'wrong-type')
}
