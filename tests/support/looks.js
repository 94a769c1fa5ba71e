// How a file looks to poppler or ImageMagick: for each page, the colours of a coarse grid laid over it.
import { shell } from './papers.js'

const CELLS = 12
const PAGE_BYTES = 3 * CELLS * CELLS

export const isPdf = (bytes) => bytes.subarray(0, 8).includes('%PDF')

/** `options` are ImageMagick's, applied to each page first. */
export async function looksOf(bytes, options = '') {
  const pages = isPdf(bytes) ? 'pdftoppm -cropbox -scale-to 240 in page; convert page-*.ppm' : 'convert in -auto-orient'
  const flat = '-colorspace sRGB -background white -alpha remove'
  const rgb = await shell(`${pages} ${flat} ${options} -scale '${CELLS}x${CELLS}!' -depth 8 rgb:-`, { in: bytes })
  return Array.from({ length: rgb.length / PAGE_BYTES }, (_, page) =>
    rgb.subarray(page * PAGE_BYTES, (page + 1) * PAGE_BYTES),
  )
}

export const turnedRight = (page) =>
  page.map((_, at) => {
    const [row, column] = [Math.floor(at / 3 / CELLS), Math.floor(at / 3) % CELLS]
    return page[3 * ((CELLS - 1 - column) * CELLS + row) + (at % 3)]
  })

/** From 0 to 255, in the cell where they differ most. */
export const differenceOf = (one, other) => Math.max(...one.map((value, at) => Math.abs(value - other[at])))

/** A row for each picture in a PDF, from poppler. */
export async function picturesIn(pdf) {
  const rows = (await shell('pdfimages -list in', { in: pdf })).toString().trim().split('\n').slice(2)
  return rows.map((row) => row.trim().split(/\s+/)).map((cells) => ({ bits: Number(cells[7]), dpi: Number(cells[12]) }))
}
