import { cropped, drawnWithin, type Drawable } from './canvas'
import { uprightByExif } from './exif'
import { framingIn, upright, type Framing } from './heif'

/** Chromium turns and mirrors an AVIF as its file says, but crops only those that keep their top left corner. */
function croppedAsAsked(picture: Drawable, { uncropped, borders }: Framing): Drawable {
  const [left = 0, top = 0, right = 0, bottom = 0] = borders
  if (left + top + right + bottom === 0) return picture
  return {
    async draw(maxPixels) {
      const whole = await picture.draw(Infinity)
      const { width, height } = uncropped
      const kept = { x: left, y: top, width: width - left - right, height: height - top - bottom }
      return drawnWithin(whole.width === width && whole.height === height ? cropped(whole, kept) : whole, maxPixels)
    },
  }
}

export function pictureInAvif(bytes: Uint8Array, decoded: Drawable): Drawable {
  try {
    const framing = framingIn(bytes)
    return upright(bytes, framing, croppedAsAsked(decoded, framing))
  } catch {
    // Chromium also shows some files that libheif does not read, such as an animation with no still picture.
    return uprightByExif(bytes, decoded)
  }
}
