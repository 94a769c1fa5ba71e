import type { MediaType } from '../../shared/contract/documents'

/** What the backend takes, and what the viewer shows. */
export const MEDIA_TYPES = ['application/pdf', 'image/png', 'image/jpeg', 'image/gif'] as const

/** Enough for a PHP error with its stack trace. */
const MAX_BYTES_BEFORE_PDF = 64 * 1024

/** Any media type, judged by content alone. */
export async function sniffType(bytes: Uint8Array): Promise<string | undefined> {
  const { fileTypeFromBuffer } = await import('file-type')
  // The library throws on some damaged files of types that we refuse anyway.
  return (await fileTypeFromBuffer(bytes).catch(() => undefined))?.mime
}

/** Judges by content alone. Anything but the four accepted types is `undefined`. */
export async function detectMediaType(bytes: Uint8Array): Promise<MediaType | undefined> {
  if (fromPdfHeader(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length))) return 'application/pdf'
  const found = await sniffType(bytes)
  return found === 'image/apng' ? 'image/png' : MEDIA_TYPES.find((type) => type === found)
}

/**
 * The PDF in `file`, without the blank lines or error messages that PHP servers leak ahead of one.
 * Only text is dropped: an archive or a signed envelope that holds a PDF is not a PDF.
 */
export function fromPdfHeader(file: Buffer): Buffer | undefined {
  const head = file.toString('latin1', 0, MAX_BYTES_BEFORE_PDF)
  const start = head.search(/^%PDF|%PDF-\d\.\d/)
  return start >= 0 && !/[^\s -\xff]/.test(head.slice(0, start)) ? file.subarray(start) : undefined
}
