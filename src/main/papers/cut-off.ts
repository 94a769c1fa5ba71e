// Whether a file's download or copy stopped half-way. Decoders hide that: most draw what there is, and say nothing.
import type { PaperType } from '../../shared/conversions'

const JPEG_START_OF_SCAN = 0xda
const JPEG_END = Buffer.from([0xff, 0xd9])
const CLASSIC_TIFF = 42
const TIFF_TAG_BYTES = 12
const MAX_TIFF_PAGES = 10_000

/** A PDF may hold several ends, one for each time that it was saved. It is whole if nothing starts after the last. */
function isWholePdf(pdf: Buffer) {
  const end = Math.max(pdf.lastIndexOf('%%EOF'), pdf.lastIndexOf('startxref'))
  return end >= 0 && !/\d\s+\d+\s+obj\b/.test(pdf.toString('latin1', end, end + 4096))
}

/** The preview in a photo's header has an end of its own, so the header is stepped over first. */
function isWholeJpeg(jpeg: Buffer) {
  let at = 2
  while (at + 4 <= jpeg.length && jpeg[at] === 0xff && jpeg[at + 1] !== JPEG_START_OF_SCAN) {
    at += jpeg[at + 1] === 0xff ? 1 : 2 + jpeg.readUInt16BE(at + 2)
  }
  return jpeg.includes(JPEG_END, at)
}

/** Each page points to the next. A decoder takes a pointer past the end for the last page. */
function isWholeTiff(tiff: Buffer) {
  const numberAt = (at: number, size: number) =>
    tiff[0] === 0x49 ? tiff.readUIntLE(at, size) : tiff.readUIntBE(at, size)
  if (tiff.length < 8) return false
  if (numberAt(2, 2) !== CLASSIC_TIFF) return true
  for (let page = numberAt(4, 4), seen = 0; page !== 0 && seen < MAX_TIFF_PAGES; seen++) {
    if (page + 2 > tiff.length) return false
    const pointerAt = page + 2 + TIFF_TAG_BYTES * numberAt(page, 2)
    if (pointerAt + 4 > tiff.length) return false
    page = numberAt(pointerAt, 4)
  }
  return true
}

/** HEIC and AVIF are a row of boxes that each start with their size. The pixels are in `mdat`. */
function isWholeHeif(file: Buffer) {
  for (let at = 0; at + 16 <= file.length;) {
    const short = file.readUInt32BE(at)
    const size = short === 1 ? Number(file.readBigUInt64BE(at + 8)) : short
    // A size of zero means "to the end of the file".
    if (size < 8) return true
    if (at + size > file.length) return false
    if (file.toString('latin1', at + 4, at + 8) === 'mdat') return true
    at += size
  }
  return true
}

const IS_WHOLE: Record<PaperType, (bytes: Buffer) => boolean> = {
  'application/pdf': isWholePdf,
  'image/jpeg': isWholeJpeg,
  'image/png': (png) => png.lastIndexOf('IEND') >= 0,
  'image/gif': (gif) => gif.includes('\0;', -64),
  'image/tiff': isWholeTiff,
  'image/heic': isWholeHeif,
  'image/avif': isWholeHeif,
  'image/webp': (webp) => webp.readUInt32LE(4) <= webp.length,
  // Programs often write a wrong size in its header. Chromium refuses one that lacks rows.
  'image/bmp': () => true,
}

export const isCutOff = (type: PaperType, bytes: Buffer) => !IS_WHOLE[type](bytes)
