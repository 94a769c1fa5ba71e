import type { Paper } from '../../shared/conversions'
import type { Drawable } from './canvas'
import type { Intent } from './decode-pdf'
import { decodedByChromium } from './decode-picture'
import { Refusal } from './refusal'

/** The decoders are large, so each is loaded when a file first needs it. */
async function decode(paper: Paper, intent?: Intent): Promise<Drawable[]> {
  const { type, bytes } = paper
  if (type === 'application/pdf') return (await import('./decode-pdf')).pagesOfPdf(bytes, intent)
  if (type === 'image/tiff') return (await import('./decode-tiff')).pagesOfTiff(bytes)
  if (type === 'image/heic') return [(await import('./decode-heic')).pictureInHeic(bytes)]
  const picture = await decodedByChromium(paper)
  if (type === 'image/avif') return [(await import('./decode-avif')).pictureInAvif(bytes, picture)]
  return [type === 'image/webp' ? (await import('./exif')).uprightByExif(bytes, picture) : picture]
}

export async function pagesOf(paper: Paper, intent?: Intent): Promise<[Drawable, ...Drawable[]]> {
  const [first, ...rest] = await decode(paper, intent)
  if (!first) throw new Refusal('unreadable')
  return [first, ...rest]
}
