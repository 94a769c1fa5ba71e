import type { MediaType } from '../../shared/contract/documents'
import { PAPER_EXTENSIONS } from '../../shared/limits'

const MAX_NAME_LENGTH = 200
const PAPER_EXTENSION = new RegExp(`\\.(${PAPER_EXTENSIONS.join('|')})$`, 'i')
/** The end of "Scanare 12.03.2026" or of "Popescu I. buletin" is not an extension. */
const ANY_EXTENSION = /\.(?!\d+$)[a-z\d]{1,8}$/i

/** The first of each is the usual one. */
const EXTENSIONS: Record<MediaType, [string, ...string[]]> = {
  'application/pdf': ['.pdf'],
  'image/png': ['.png'],
  'image/jpeg': ['.jpg', '.jpeg'],
  'image/gif': ['.gif'],
}

/** For choosing what to list without opening each file. Only its content says what a file is. */
export const mayBeAPaper = (name: string): boolean => PAPER_EXTENSION.test(name) || !ANY_EXTENSION.test(name)

/** Drops folders, control characters and the direction marks that can disguise an extension. */
export function cleanFileName(name: string): string {
  const lastPart = name.slice(Math.max(name.lastIndexOf('/'), name.lastIndexOf('\\')) + 1)
  return lastPart.replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, '').trim()
}

/** A clerk's computer opens a file by its extension, so the extension follows the content. */
export function safeFileName(given: string, mediaType: MediaType): string {
  const name = cleanFileName(given)
  const own = PAPER_EXTENSION.exec(name)?.[0] ?? ''
  const extension = EXTENSIONS[mediaType].includes(own.toLowerCase()) ? own : EXTENSIONS[mediaType][0]
  const stem = [...name.replace(PAPER_EXTENSION, '')].slice(0, MAX_NAME_LENGTH - extension.length).join('')
  return (/^\.*$/.test(stem) ? 'document' : stem) + extension
}

/** A title such as "Certificat 12/2027" is not a path. */
export const fileNameFor = (title: string, mediaType: MediaType) =>
  safeFileName(title.replace(/[/\\]/g, '-'), mediaType)
