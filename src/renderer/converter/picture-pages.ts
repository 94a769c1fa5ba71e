import { concatTransformationMatrix, drawObject, JpegEmbedder } from '@cantoo/pdf-lib'
import type { PagesDone, Paper } from '../../shared/conversions'
import { contextOf, whiteCanvas, type BlackAndWhite, type Drawable, type Size } from './canvas'
import { pagesOf } from './decode'
import { exifOrientationOf } from './exif'
import { addPageFor, jpegPage, type Encoded, type Page } from './page'
import { refuseIfTooMany } from './refusal'

/** A picture is cut into pages if it is longer than a phone's screen is, and too fine to be read on one. */
const MOST_LENGTH_PER_WIDTH = 2.5
const MOST_LENGTH_PX = 2400
/** 100 dpi on A4, so that a thin strip does not become dozens of pages. */
const LEAST_SLICE_PX = 1170
/** A line of text that one page cuts through is whole on the next. */
const OVERLAP = 0.05
const MAX_SLICED_PIXELS = 64_000_000

/** A long screenshot or a till receipt, as pages that each fill a sheet. Nothing for any other picture. */
function slicesOf(picture: Drawable, shape: Size): Drawable[] | undefined {
  const [short, long] = [Math.min(shape.width, shape.height), Math.max(shape.width, shape.height)]
  if (long <= MOST_LENGTH_PX || long <= MOST_LENGTH_PER_WIDTH * short) return undefined
  const share = Math.max(Math.SQRT2 * short, LEAST_SLICE_PX) / long
  const count = Math.ceil((1 / share - OVERLAP) / (1 - OVERLAP))
  let whole: OffscreenCanvas | undefined

  return Array.from({ length: count }, (_, index) => ({
    async draw(maxPixels) {
      whole ??= await picture.draw(MAX_SLICED_PIXELS)
      const scale = Math.min(1, Math.sqrt(maxPixels / (whole.width * whole.height * share)))
      const [width, height] = [Math.ceil(whole.width * scale), Math.ceil(whole.height * scale)]
      const isTall = height > width
      const slice = whiteCanvas(
        isTall ? { width, height: Math.round(height * share) } : { width: Math.round(width * share), height },
      )
      const start = (spare: number) => -Math.round((spare * index) / (count - 1))
      contextOf(slice).drawImage(whole, start(width - slice.width), start(height - slice.height), width, height)
      return slice
    },
  }))
}

const blackAndWhitePage = ({ group4, pixels, shape, isInverted }: BlackAndWhite): Encoded => ({
  weight: group4.length,
  addTo(pdf) {
    const image = pdf.context.stream(group4, {
      Type: 'XObject',
      Subtype: 'Image',
      Width: pixels.width,
      Height: pixels.height,
      ColorSpace: 'DeviceGray',
      BitsPerComponent: 1,
      Filter: 'CCITTFaxDecode',
      DecodeParms: { K: -1, Columns: pixels.width, Rows: pixels.height, BlackIs1: isInverted },
    })
    const { page, place } = addPageFor(pdf, shape)
    page.pushOperators(
      concatTransformationMatrix(place.width, 0, 0, place.height, place.x, place.y),
      drawObject(page.node.newXObject('Scan', pdf.context.register(image))),
    )
  },
})

/** A PDF reader ignores Exif data, and readers differ over CMYK. */
async function looksTheSameInPdf(jpeg: Uint8Array) {
  const header = await JpegEmbedder.for(jpeg).catch(() => undefined)
  return header?.bitsPerComponent === 8 && String(header.colorSpace) !== 'DeviceCMYK' && exifOrientationOf(jpeg) === 1
}

async function originalOf({ type, bytes }: Paper, picture: Drawable) {
  if (type === 'image/jpeg') return (await looksTheSameInPdf(bytes)) ? jpegPage(bytes) : undefined
  const blackAndWhite = picture.blackAndWhite?.()
  return blackAndWhite && blackAndWhitePage(blackAndWhite)
}

export async function picturePagesOf(paper: Paper, onProgress: (pages: PagesDone) => void): Promise<Page[]> {
  const pictures = await pagesOf(paper)
  refuseIfTooMany(pictures)
  const pages: Page[] = []
  for (const [done, picture] of pictures.entries()) {
    if (pictures.length > 1) onProgress({ done, total: pictures.length })
    const slices = picture.shape && slicesOf(picture, picture.shape)
    pages.push(...(slices ?? [{ ...picture, original: await originalOf(paper, picture) }]))
  }
  return pages
}
