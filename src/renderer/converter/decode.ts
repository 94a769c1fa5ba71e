import { imageSize } from 'image-size'
import type { Paper } from '../../shared/conversions'
import { drawnWithin, type Drawable } from './canvas'
import { Refusal, refuseIfHuge } from './refusal'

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

/** The decoders are large, so each is loaded when a file first needs it. */
async function decode(paper: Paper): Promise<Drawable[]> {
  const { type, bytes } = paper
  if (type === 'application/pdf') return (await import('./decode-pdf')).pagesOfPdf(bytes)
  if (type === 'image/tiff') return (await import('./decode-tiff')).pagesOfTiff(bytes)
  const picture =
    type === 'image/heic' ? (await import('./decode-heic')).pictureInHeic(bytes) : decodedByChromium(bytes)
  const ignoresExif = type === 'image/heic' || type === 'image/avif' || type === 'image/webp'
  return [ignoresExif ? (await import('./exif')).uprightByExif(paper, picture) : picture]
}

export async function pagesOf(paper: Paper): Promise<[Drawable, ...Drawable[]]> {
  const [first, ...rest] = await decode(paper)
  if (!first) throw new Refusal('unreadable')
  return [first, ...rest]
}
