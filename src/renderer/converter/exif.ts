import { load } from 'exifreader'
import { mirrored, turned, type Drawable } from './canvas'

/** What each of Exif's orientations asks for, from 1 to 8: a mirroring, and then so many quarter turns. */
const ORIENTATIONS = [
  { mirror: false, quarterTurns: 0 },
  { mirror: true, quarterTurns: 0 },
  { mirror: false, quarterTurns: 2 },
  { mirror: true, quarterTurns: 2 },
  { mirror: true, quarterTurns: 3 },
  { mirror: false, quarterTurns: 1 },
  { mirror: true, quarterTurns: 1 },
  { mirror: false, quarterTurns: 3 },
]

/** From 1, which is upright, to 8. Nothing if the Exif data is damaged, which does not spoil the picture. */
export function exifOrientationOf(bytes: Uint8Array): number | undefined {
  try {
    return Number(load(new Uint8Array(bytes).buffer, { expanded: true }).exif?.Orientation?.value ?? 1)
  } catch {
    return undefined
  }
}

/** For WebP, HEIC and AVIF, whose decoders ignore Exif data. A picture converted from a JPEG often has nothing else. */
export function uprightByExif(bytes: Uint8Array, picture: Drawable): Drawable {
  const asked = ORIENTATIONS[(exifOrientationOf(bytes) ?? 1) - 1]
  return asked ? turned(asked.mirror ? mirrored(picture) : picture, asked.quarterTurns) : picture
}
