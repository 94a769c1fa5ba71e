// Office scanners write TIFF in dozens of variants, and libtiff reads nearly all of them.
import {
  ImageMagick,
  MagickFormat,
  MagickGeometry,
  MagickImageCollection,
  MagickReadSettings,
  Orientation,
  type IMagickImage,
} from '@imagemagick/magick-wasm'
import { decode as readDirectories } from 'tiff'
import { fitted, type BlackAndWhite, type Drawable, type Size } from './canvas'
import { drawnByMagick } from './magick'
import { Refusal, refuseIfHuge } from './refusal'

const format = MagickFormat.Tiff
const GROUP_4 = 4
const MIN_IS_BLACK = 1

/** libtiff says why it gives up only in words. */
function byLibtiff<Read>(read: () => Read): Read {
  try {
    return read()
  } catch (error) {
    if (error instanceof Refusal) throw error
    throw new Refusal(/not (configured|implemented)/.test(String(error)) ? 'tiff-compression' : 'cut-off')
  }
}

const readPage = <Read>(bytes: Uint8Array, frameIndex: number, use: (page: IMagickImage) => Read) =>
  byLibtiff(() => ImageMagick.read(bytes, new MagickReadSettings({ format, frameIndex, frameCount: 1 }), use))

/** The size with square pixels. A fax has twice as many dots across as down. */
function shapeOf({ width, height, density }: IMagickImage): Size {
  const stretch = density.x > 0 && density.y > 0 ? density.x / density.y : 1
  return stretch > 1 ? { width, height: height * stretch } : { width: width / stretch, height }
}

function draw(page: IMagickImage, maxPixels: number) {
  const size = fitted(shapeOf(page), maxPixels)
  if (size.width !== page.width || size.height !== page.height)
    page.resize(new MagickGeometry(`${size.width}x${size.height}!`))
  return drawnByMagick(page, Infinity)
}

/** Most scanners store a page just as a PDF does: upright, as one strip of Group 4. */
function storedGroup4(bytes: Uint8Array, index: number, shape: Size): BlackAndWhite | undefined {
  try {
    const [page] = readDirectories(bytes, { pages: [index], ignoreImageData: true })
    if (page?.compression !== GROUP_4 || page.fillOrder !== 1 || (page.orientation ?? 1) !== 1) return undefined
    const [[start = 0, ...otherStrips], [length = 0]] = [page.stripOffsets, page.stripByteCounts]
    if (otherStrips.length > 0 || length === 0 || start + length > bytes.length) return undefined
    const pixels = { width: page.width, height: page.height }
    return { group4: bytes.subarray(start, start + length), pixels, shape, isInverted: page.type === MIN_IS_BLACK }
  } catch {
    // This parser knows fewer layouts than libtiff does.
    return undefined
  }
}

function recodedAsGroup4(page: IMagickImage): BlackAndWhite {
  const stored = shapeOf(page)
  const shape = page.orientation >= Orientation.LeftTop ? { width: stored.height, height: stored.width } : stored
  page.autoOrient()
  const pixels = { width: page.width, height: page.height }
  // ImageMagick codes black where a fax codes white, whatever the page had.
  return { group4: page.write(MagickFormat.Group4, (data) => data.slice()), pixels, shape, isInverted: true }
}

function pageOf(bytes: Uint8Array, header: IMagickImage, index: number): Drawable {
  const shape = shapeOf(header)
  const hasOneBit = header.depth === 1 && !header.hasAlpha && header.getAttribute('tiff:photometric') !== 'palette'
  return {
    shape,
    draw: (maxPixels) => Promise.try(() => readPage(bytes, index, (page) => draw(page, maxPixels))),
    blackAndWhite: () =>
      hasOneBit ? (storedGroup4(bytes, index, shape) ?? readPage(bytes, index, recodedAsGroup4)) : undefined,
  }
}

export function pagesOfTiff(bytes: Uint8Array): Drawable[] {
  const headers = MagickImageCollection.create()
  try {
    byLibtiff(() => headers.ping(bytes, new MagickReadSettings({ format })))
    for (const header of headers) refuseIfHuge(header)
    const all = Array.from(headers, (header, index) => pageOf(bytes, header, index))
    // Some scanners put a small preview beside each page.
    const pages = all.filter((_, index) => headers[index]?.getAttribute('tiff:subfiletype') !== 'REDUCEDIMAGE')
    return pages.length > 0 ? pages : all
  } finally {
    headers.dispose()
  }
}
