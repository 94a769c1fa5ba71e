import { degrees, PageSizes, PDFDocument, type PDFPage } from '@cantoo/pdf-lib'
import { imageSize } from 'image-size'
import type { PagesDone, Paper, QuarterTurns } from '../../shared/conversions'
import { MAX_ATTACHMENT_BYTES } from '../../shared/limits'
import { jpegWithin, type Drawable, type Size } from './canvas'
import { pagesOf } from './decode'
import { canCopyPagesOf, isMoreThanPages, loadPdf, weightOf } from './pdf-pages'
import { Refusal } from './refusal'

/** The rest is left for the PDF's own structure. */
const ROOM_BYTES = MAX_ATTACHMENT_BYTES - 256 * 1024
const EXIF_UPRIGHT = 1
/** Without object streams, which older readers and the PDF libraries of many servers cannot open. */
const SAVING = { useObjectStreams: false, objectsPerTick: Infinity, updateFieldAppearances: false }

interface Page extends Drawable {
  /** In points. A picture has none, and is fitted to A4. */
  size?: Size
  /** The page as it came, if it can go into the PDF untouched, and the bytes that this would take. */
  original?: { weight: number } & ({ jpeg: Uint8Array } | { source: PDFDocument; index: number })
}

function shownSizeOf(page: PDFPage): Size {
  const { width, height } = page.getCropBox()
  return page.getRotation().angle % 180 === 0 ? { width, height } : { width: height, height: width }
}

async function pdfPagesOf(paper: Paper): Promise<Page[]> {
  const source = await loadPdf(paper.bytes).catch((error) => {
    if (error instanceof Refusal && error.problem === 'protected') throw error
  })
  // pdf.js repairs damage that the editor cannot, but gives only pictures of the pages.
  if (!source) return pagesOf(paper)
  if (isMoreThanPages(source)) throw new Refusal('not-joinable')
  let drawables: Drawable[] = []

  return source.getPages().map((page, index) => ({
    size: shownSizeOf(page),
    original: canCopyPagesOf(source) ? { weight: weightOf(page), source, index } : undefined,
    async draw(maxPixels) {
      if (drawables.length === 0) drawables = await pagesOf(paper)
      const drawable = drawables[index]
      if (!drawable) throw new Refusal('unreadable')
      return drawable.draw(maxPixels)
    },
  }))
}

async function picturePagesOf(paper: Paper): Promise<Page[]> {
  const { type, bytes } = paper
  const pages = await pagesOf(paper)
  // A PDF reader ignores the Exif data that turns a photo upright.
  const isUprightJpeg = type === 'image/jpeg' && (imageSize(bytes).orientation ?? EXIF_UPRIGHT) === EXIF_UPRIGHT
  return isUprightJpeg ? [{ ...pages[0], original: { weight: bytes.length, jpeg: bytes } }] : pages
}

/** The most that one page may take: pages lighter than an equal share leave what they do not need to the others. */
function shareOf(weights: number[], room: number): number {
  const lightestFirst = weights.toSorted((a, b) => a - b)
  let left = room
  for (const [index, weight] of lightestFirst.entries()) {
    const share = left / (weights.length - index)
    if (weight > share) return share
    left -= weight
  }
  return room
}

async function addJpeg(pdf: PDFDocument, jpeg: Uint8Array, size?: Size) {
  const picture = await pdf.embedJpg(new Uint8Array(jpeg))
  const [short, long] = PageSizes.A4
  const a4 = picture.width > picture.height ? { width: long, height: short } : { width: short, height: long }
  const { width, height } = size ?? a4
  const drawn = picture.scaleToFit(width, height)
  const place = { x: (width - drawn.width) / 2, y: (height - drawn.height) / 2, ...drawn }
  pdf.addPage([width, height]).drawImage(picture, place)
}

/** Each source's pages are copied in one go, so that the fonts which they share are copied once. */
async function copyInto(pdf: PDFDocument, pages: Page[]) {
  const copies = new Map<Page, PDFPage | undefined>()
  const wanted = pages.flatMap((page) =>
    page.original && 'source' in page.original ? [{ page, ...page.original }] : [],
  )
  for (const [source, own] of Map.groupBy(wanted, ({ source }) => source)) {
    const copied = await pdf.copyPages(
      source,
      own.map(({ index }) => index),
    )
    own.forEach(({ page }, at) => copies.set(page, copied[at]))
  }
  return copies
}

/** Pages within `share` go in untouched, and the others are drawn again as pictures within it. */
async function assemble(pages: Page[], share: number, onProgress: (pages: PagesDone) => void) {
  const pdf = await PDFDocument.create({ updateMetadata: false })
  const untouched = new Set(pages.filter(({ original }) => original && original.weight <= share))
  const copies = await copyInto(pdf, [...untouched])
  let drawnBytes = 0

  for (const [done, page] of pages.entries()) {
    onProgress({ done, total: pages.length })
    const copy = copies.get(page)
    if (copy) pdf.addPage(copy)
    else if (untouched.has(page) && page.original && 'jpeg' in page.original) await addJpeg(pdf, page.original.jpeg)
    else {
      const jpeg = await jpegWithin(page, share)
      drawnBytes += jpeg.length
      if (drawnBytes > MAX_ATTACHMENT_BYTES) throw new Refusal('too-large')
      await addJpeg(pdf, jpeg, page.size)
    }
  }
  return pdf.save(SAVING)
}

/** One PDF that the backend will take. As few pages as possible lose their text or any sharpness. */
export async function join(papers: Paper[], onProgress: (pages: PagesDone) => void): Promise<Uint8Array> {
  const pages: Page[] = []
  for (const paper of papers)
    pages.push(...(await (paper.type === 'application/pdf' ? pdfPagesOf : picturePagesOf)(paper)))

  const weights = pages.map(({ original }) => original?.weight ?? ROOM_BYTES)
  const fitsAsItIs =
    pages.every(({ original }) => original) && papers.reduce((sum, { bytes }) => sum + bytes.length, 0) <= ROOM_BYTES
  const pdf = await assemble(pages, fitsAsItIs ? ROOM_BYTES : shareOf(weights, ROOM_BYTES), onProgress)
  if (pdf.length <= MAX_ATTACHMENT_BYTES) return pdf

  // A light page that links to a heavy one brings it along when it is copied.
  return pdfOfPictures(
    pages.map((page) => ({ ...page, original: undefined })),
    onProgress,
  )
}

export async function pdfOfPictures(pictures: Page[], onProgress: (pages: PagesDone) => void) {
  const pdf = await assemble(pictures, ROOM_BYTES / pictures.length, onProgress)
  if (pdf.length > MAX_ATTACHMENT_BYTES) throw new Refusal('too-large')
  return pdf
}

/** Turning a PDF only marks its pages, so nothing is lost. One that is too large is then made smaller. */
export async function rewritePdf(paper: Paper, quarterTurns: QuarterTurns, onProgress: (pages: PagesDone) => void) {
  if (quarterTurns === 0) return join([paper], onProgress)
  const pdf = await loadPdf(paper.bytes)
  for (const page of pdf.getPages()) page.setRotation(degrees((page.getRotation().angle + 90 * quarterTurns) % 360))
  const bytes = await pdf.save(SAVING)
  return bytes.length <= MAX_ATTACHMENT_BYTES ? bytes : join([{ ...paper, bytes }], onProgress)
}
