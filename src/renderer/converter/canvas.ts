import type { QuarterTurns } from '../../shared/conversions'

export interface Size {
  width: number
  height: number
}

/** A scan of one bit a pixel, coded as fax machines do. As a JPEG it would be larger, and less sharp. */
export interface BlackAndWhite {
  group4: Uint8Array
  pixels: Size
  /** The size with square pixels. */
  shape: Size
  isInverted: boolean
}

/** A picture, or one page of a file, that is decoded only when it is drawn. */
export interface Drawable {
  /** In square pixels, and perhaps on its side. Missing if the file's header does not say. */
  shape?: Size
  blackAndWhite?(): BlackAndWhite | undefined
  /** Upright, on white, and no larger than `maxPixels`. */
  draw(maxPixels: number): Promise<OffscreenCanvas>
}

/** Rows of red, green, blue and alpha bytes, each `stride` bytes after the last. */
interface Pixels extends Size {
  data: Uint8Array
  stride: number
}

/** A canvas and a JPEG both end just above this. */
const MAX_SIDE_PX = 65_000
const ROWS_PER_STRIP = 512

/** Tried in order until a picture fits. On A4 they are about 400, 300, 200, 150 and 100 dpi. */
const JPEG_STEPS = [
  { pixels: 16_000_000, quality: 0.85 },
  { pixels: 8_700_000, quality: 0.8 },
  { pixels: 3_900_000, quality: 0.75 },
  { pixels: 2_200_000, quality: 0.6 },
]
/** Below this, small print can no longer be read. */
const LAST_JPEG_STEP = { pixels: 1_000_000, quality: 0.5 }
/** A page with anything on it does not compress further than this, so larger steps are not worth trying. */
const MOST_PIXELS_PER_BYTE = 25

export const scaleToFill = ({ width, height }: Size, maxPixels: number) =>
  Math.min(Math.sqrt(maxPixels / (width * height)), MAX_SIDE_PX / Math.max(width, height))

export function fitted(size: Size, maxPixels: number): Size {
  const scale = Math.min(1, scaleToFill(size, maxPixels))
  return { width: Math.max(1, Math.round(size.width * scale)), height: Math.max(1, Math.round(size.height * scale)) }
}

export function contextOf(canvas: OffscreenCanvas) {
  // This keeps the pixels in this process, and out of the graphics process, which outlives the visit.
  const context = canvas.getContext('2d', { willReadFrequently: true })
  if (!context) throw new Error('No canvas of this size')
  context.imageSmoothingQuality = 'high'
  return context
}

/** JPEG has no transparency, and would turn it black. */
export function whiteCanvas({ width, height }: Size) {
  const canvas = new OffscreenCanvas(width, height)
  const context = contextOf(canvas)
  context.fillStyle = 'white'
  context.fillRect(0, 0, width, height)
  return canvas
}

export function drawnWithin(picture: CanvasImageSource & Size, maxPixels: number) {
  const canvas = whiteCanvas(fitted(picture, maxPixels))
  contextOf(canvas).drawImage(picture, 0, 0, canvas.width, canvas.height)
  return canvas
}

/** Strip by strip, since a second copy of a very large picture would not fit in memory. */
export function drawnFromPixels({ data, stride, width, height }: Pixels, size: Size) {
  const canvas = whiteCanvas(size)
  const strip = new OffscreenCanvas(width, ROWS_PER_STRIP)
  const stripPixels = contextOf(strip).createImageData(width, ROWS_PER_STRIP)
  const scaled = (row: number) => Math.round((row * size.height) / height)
  for (let top = 0; top < height; top += ROWS_PER_STRIP) {
    const rows = Math.min(ROWS_PER_STRIP, height - top)
    for (let row = 0; row < rows; row++) {
      const start = (top + row) * stride
      stripPixels.data.set(data.subarray(start, start + 4 * width), 4 * width * row)
    }
    contextOf(strip).putImageData(stripPixels, 0, 0)
    contextOf(canvas).drawImage(strip, 0, 0, width, rows, 0, scaled(top), size.width, scaled(top + rows) - scaled(top))
  }
  return canvas
}

export const turned = (drawable: Drawable, quarterTurns: QuarterTurns): Drawable => ({
  async draw(maxPixels) {
    const picture = await drawable.draw(maxPixels)
    if (quarterTurns === 0) return picture
    const { width, height } = picture
    const canvas = whiteCanvas(quarterTurns % 2 === 0 ? picture : { width: height, height: width })
    const context = contextOf(canvas)
    context.translate(canvas.width / 2, canvas.height / 2)
    context.rotate((quarterTurns * Math.PI) / 2)
    context.drawImage(picture, -width / 2, -height / 2)
    return canvas
  },
})

export const mirrored = (drawable: Drawable): Drawable => ({
  async draw(maxPixels) {
    const picture = await drawable.draw(maxPixels)
    const canvas = whiteCanvas(picture)
    const context = contextOf(canvas)
    context.scale(-1, 1)
    context.drawImage(picture, -picture.width, 0)
    return canvas
  },
})

export function cropped(picture: OffscreenCanvas, { x, y, ...size }: Size & { x: number; y: number }) {
  const canvas = whiteCanvas(size)
  contextOf(canvas).drawImage(picture, -x, -y)
  return canvas
}

export async function encodeJpeg(canvas: OffscreenCanvas, quality: number) {
  return new Uint8Array(await (await canvas.convertToBlob({ type: 'image/jpeg', quality })).arrayBuffer())
}

/** The best JPEG of at most `maxBytes`. If there is no readable one that small, the smallest readable one. */
export async function jpegWithin(drawable: Drawable, maxBytes: number) {
  const steps = JPEG_STEPS.filter(({ pixels }) => pixels <= maxBytes * MOST_PIXELS_PER_BYTE)
  const [first = LAST_JPEG_STEP, ...smaller] = [...steps, LAST_JPEG_STEP]
  const canvas = await drawable.draw(first.pixels)
  let jpeg = await encodeJpeg(canvas, first.quality)
  for (const { pixels, quality } of smaller) {
    if (jpeg.length <= maxBytes) break
    jpeg = await encodeJpeg(drawnWithin(canvas, pixels), quality)
  }
  return jpeg
}
