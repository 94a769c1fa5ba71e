import { MagickFormat, MagickImage, MagickReadSettings } from '@imagemagick/magick-wasm'
import { drawnByMagick } from './magick'
import { Refusal } from './refusal'

/** libjpeg's words for running out of data in the middle of the picture, and not merely before the end mark. */
const PICTURE_UNFINISHED = 'premature end of data segment'

/** For a JPEG that Chromium refuses without saying why. It may be whole, and lack only its end mark. */
export function drawOddJpeg(bytes: Uint8Array, maxPixels: number) {
  const picture = MagickImage.create()
  const warnings: Error[] = []
  picture.onWarning = ({ error }) => void warnings.push(error, ...error.relatedErrors)
  try {
    picture.read(bytes, new MagickReadSettings({ format: MagickFormat.Jpeg }))
    if (warnings.some(({ message }) => message.includes(PICTURE_UNFINISHED))) throw new Refusal('cut-off')
    return drawnByMagick(picture, maxPixels)
  } finally {
    picture.dispose()
  }
}
