// ImageMagick carries libtiff and libjpeg. The format is always named, so that none of its other decoders sees a file.
import { ColorSpace, initializeImageMagick, MagickFormat, type IMagickImage } from '@imagemagick/magick-wasm'
import wasmUrl from '@imagemagick/magick-wasm/magick.wasm?url'
import { drawnFromPixels, fitted } from './canvas'

await initializeImageMagick(await (await fetch(wasmUrl)).bytes())

/** Upright, in the colours of a screen. */
export function drawnByMagick(picture: IMagickImage, maxPixels: number) {
  picture.autoOrient()
  picture.colorSpace = ColorSpace.sRGB
  picture.depth = 8
  const { width, height } = picture
  return picture.write(MagickFormat.Rgba, (data) =>
    drawnFromPixels({ data, width, height, stride: 4 * width }, fitted(picture, maxPixels)),
  )
}
