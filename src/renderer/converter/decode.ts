import { imageSize } from 'image-size'
import type { Paper } from '../../shared/conversions'
import { drawnWithin, type Drawable } from './canvas'
import { Refusal, refuseIfHuge } from './refusal'

const WEBP_FLAGS_AT = 20
const WEBP_HAS_EXIF = 0b1000

function decodedByChromium(bytes: Uint8Array): Drawable {
  refuseIfHuge(imageSize(bytes))
  return {
    async draw(maxPixels) {
      const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]))
      const canvas = drawnWithin(picture, maxPixels)
      picture.close()
      return canvas
    },
  }
}

/** Chromium does not turn a WebP upright by its Exif data, as it does other kinds. */
const isWebpWithExif = ({ type, bytes }: Paper) =>
  type === 'image/webp' &&
  new TextDecoder().decode(bytes.subarray(12, 16)) === 'VP8X' &&
  ((bytes[WEBP_FLAGS_AT] ?? 0) & WEBP_HAS_EXIF) !== 0

/** The decoders are large, so each is loaded when a file first needs it. */
async function decode(paper: Paper): Promise<Drawable[]> {
  const { type, bytes } = paper
  if (type === 'application/pdf') return (await import('./decode-pdf')).pagesOfPdf(bytes)
  if (type === 'image/heic') return [(await import('./decode-heic')).pictureInHeic(bytes)]
  if (type === 'image/tiff') return (await import('./decode-magick')).pagesIn(bytes, 'TIFF')
  if (isWebpWithExif(paper)) return (await (await import('./decode-magick')).pagesIn(bytes, 'WEBP')).slice(0, 1)
  return [decodedByChromium(bytes)]
}

export async function pagesOf(paper: Paper): Promise<[Drawable, ...Drawable[]]> {
  const [first, ...rest] = await decode(paper)
  if (!first) throw new Refusal('unreadable')
  return [first, ...rest]
}
