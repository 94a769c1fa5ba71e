// Office scanners write TIFF in dozens of variants. ImageMagick carries libtiff, which reads them all.
import {
  ColorSpace,
  ImageMagick,
  initializeImageMagick,
  MagickFormat,
  MagickGeometry,
  MagickImageCollection,
  MagickReadSettings,
  type IMagickImage,
} from '@imagemagick/magick-wasm'
import wasmUrl from '@imagemagick/magick-wasm/magick.wasm?url'
import { drawnFromPixels, fitted, type Drawable, type Size } from './canvas'
import { refuseIfHuge } from './refusal'

await initializeImageMagick(await (await fetch(wasmUrl)).bytes())

/** The format is always named, so that none of ImageMagick's hundred other decoders sees the file. */
const format = MagickFormat.Tiff

/** The size with square pixels. A fax has twice as many dots across as down. */
function trueSizeOf({ width, height, density }: IMagickImage): Size {
  const stretch = density.x > 0 && density.y > 0 ? density.x / density.y : 1
  return stretch > 1 ? { width, height: height * stretch } : { width: width / stretch, height }
}

function draw(page: IMagickImage, maxPixels: number) {
  const size = fitted(trueSizeOf(page), maxPixels)
  if (size.width !== page.width || size.height !== page.height)
    page.resize(new MagickGeometry(`${size.width}x${size.height}!`))
  page.autoOrient()
  page.colorSpace = ColorSpace.sRGB
  page.depth = 8
  const { width, height } = page
  return page.write(MagickFormat.Rgba, (data) => drawnFromPixels({ data, width, height, stride: 4 * width }, page))
}

/** The places of the real pages. Some scanners put a small preview beside each. */
function pageIndexesIn(bytes: Uint8Array): number[] {
  const frames = MagickImageCollection.create()
  try {
    frames.ping(bytes, new MagickReadSettings({ format }))
    for (const frame of frames) refuseIfHuge(frame)
    const indexes = Array.from(frames, (_, index) => index)
    const pages = indexes.filter((index) => frames[index]?.getAttribute('tiff:subfiletype') !== 'REDUCEDIMAGE')
    return pages.length > 0 ? pages : indexes
  } finally {
    frames.dispose()
  }
}

export const pagesOfTiff = (bytes: Uint8Array): Drawable[] =>
  pageIndexesIn(bytes).map((frameIndex) => ({
    draw: (maxPixels) =>
      Promise.try(() =>
        ImageMagick.read(bytes, new MagickReadSettings({ format, frameIndex, frameCount: 1 }), (page) =>
          draw(page, maxPixels),
        ),
      ),
  }))
