import { load } from 'exifreader'
import type { Paper } from '../../shared/conversions'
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

/** The list of a HEIC's or an AVIF's properties is near its start. */
const HEADER_BYTES = 64 * 1024

/** Phones say twice which way up a HEIC is, and the decoder has already followed the first. */
const hasOwnOrientation = ({ type, bytes }: Paper) =>
  type !== 'image/webp' && /\0\0\0.i(rot|mir)/s.test(new TextDecoder('latin1').decode(bytes.subarray(0, HEADER_BYTES)))

function orientationOf({ bytes }: Paper) {
  try {
    return Number(load(new Uint8Array(bytes).buffer).Orientation?.value)
  } catch {
    // Damaged Exif data does not spoil the picture.
    return NaN
  }
}

/** For WebP, HEIC and AVIF, whose decoders ignore Exif data. A picture converted from a JPEG often has nothing else. */
export function uprightByExif(paper: Paper, picture: Drawable): Drawable {
  const asked = hasOwnOrientation(paper) ? undefined : ORIENTATIONS[orientationOf(paper) - 1]
  return asked ? turned(asked.mirror ? mirrored(picture) : picture, asked.quarterTurns) : picture
}
