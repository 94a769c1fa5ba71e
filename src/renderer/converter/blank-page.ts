import { contextOf, type Drawable } from './canvas'

/** 100 dpi on A4, at which the thinnest pen still shows. */
const PIXELS = 1_000_000
/** Scanners leave shadows along the edges. */
const MARGIN = 0.04
/** Print that shows through from the other side is paler than this share of the sheet's brightness. */
const INK_BELOW = 0.78
const DARKEST_SHEET = 128
const CELL_PX = 16
/** Less ink than this in a cell is dust. */
const STROKE_PX = 6
/** About one small letter. */
const LEAST_WRITING_PX = 14

/** Whether a scanned page has nothing on it. When that is unclear it has, since dropping a page is the worse mistake. */
export async function isBlank(page: Drawable): Promise<boolean> {
  const canvas = await page.draw(PIXELS)
  const [left, top] = [Math.floor(canvas.width * MARGIN), Math.floor(canvas.height * MARGIN)]
  const { data, width, height } = contextOf(canvas).getImageData(
    left,
    top,
    canvas.width - 2 * left,
    canvas.height - 2 * top,
  )
  // The darkest channel, so that blue ink and a red stamp count as much as black.
  const brightness = new Uint8Array(width * height).map((_, at) =>
    Math.min(data[4 * at] ?? 0, data[4 * at + 1] ?? 0, data[4 * at + 2] ?? 0),
  )
  const sheet = brightness.toSorted()[brightness.length >> 1] ?? 0
  if (sheet < DARKEST_SHEET) return false

  const inkByCell = new Map<number, number>()
  brightness.forEach((value, at) => {
    if (value >= sheet * INK_BELOW) return
    const cell = Math.floor(at / width / CELL_PX) * width + Math.floor((at % width) / CELL_PX)
    inkByCell.set(cell, (inkByCell.get(cell) ?? 0) + 1)
  })
  const writing = [...inkByCell.values()].filter((ink) => ink >= STROKE_PX).reduce((sum, ink) => sum + ink, 0)
  return writing < LEAST_WRITING_PX
}
