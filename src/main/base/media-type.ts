import type { MediaType } from '../../shared/contract/documents'

const MEDIA_TYPES = ['application/pdf', 'image/png', 'image/jpeg', 'image/gif'] as const

/** Judges by content alone. Anything but the four accepted types is `undefined`. */
export async function detectMediaType(bytes: Uint8Array): Promise<MediaType | undefined> {
  const { fileTypeFromBuffer } = await import('file-type')
  // The library throws on some damaged files of types that we refuse anyway.
  const found = await fileTypeFromBuffer(bytes).catch(() => undefined)
  return found?.mime === 'image/apng' ? 'image/png' : MEDIA_TYPES.find((type) => type === found?.mime)
}
