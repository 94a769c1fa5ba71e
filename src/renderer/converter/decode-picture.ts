import { imageSize } from 'image-size'
import type { Paper } from '../../shared/conversions'
import { drawnWithin, type Drawable } from './canvas'
import { Refusal, refuseIfHuge } from './refusal'

/** A download that reserves its whole size first leaves zeros, which a JPEG's or a GIF's decoder takes for pixels. */
function withoutPadding({ type, bytes }: Paper) {
  if (type !== 'image/jpeg' && type !== 'image/gif') return bytes
  return bytes.subarray(0, bytes.findLastIndex((byte) => byte !== 0) + 1)
}

async function shapeOf({ bytes }: Paper) {
  // The library knows only the usual layouts. If it cannot read one, that does not make the file bad.
  const shape = await Promise.try(imageSize, bytes).catch(() => undefined)
  if (shape) refuseIfHuge(shape)
  return shape
}

/** Nothing unless the whole picture could be decoded. */
const bitmapOf = (paper: Paper) =>
  createImageBitmap(new Blob([new Uint8Array(withoutPadding(paper))])).catch(() => undefined)

/** Whether the viewer can show it as it is. */
export async function chromiumDecodes(paper: Paper) {
  await shapeOf(paper)
  const bitmap = await bitmapOf(paper)
  bitmap?.close()
  return bitmap !== undefined
}

const JPEG_END_MARK = [0xff, 0xd9]

/** For a JPEG that libjpeg found whole. Browsers show one without its end mark, so the office can open it. */
export function lacksOnlyEndMark({ type, bytes }: Paper) {
  const ended = new Uint8Array(bytes.length + JPEG_END_MARK.length)
  ended.set(bytes)
  ended.set(JPEG_END_MARK, bytes.length)
  return chromiumDecodes({ type, bytes: ended })
}

async function drawRefused(paper: Paper, maxPixels: number) {
  const drawn =
    paper.type === 'image/jpeg' &&
    (await import('./decode-odd-jpeg')
      .then(({ drawOddJpeg }) => drawOddJpeg(withoutPadding(paper), maxPixels))
      .catch(() => undefined))
  if (!drawn) throw new Refusal('cut-off')
  return drawn
}

export const decodedByChromium = async (paper: Paper): Promise<Drawable> => ({
  shape: await shapeOf(paper),
  async draw(maxPixels) {
    const bitmap = await bitmapOf(paper)
    if (!bitmap) return drawRefused(paper, maxPixels)
    const canvas = drawnWithin(bitmap, maxPixels)
    bitmap.close()
    return canvas
  },
})
