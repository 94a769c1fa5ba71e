import { PageSizes, type PDFDocument } from '@cantoo/pdf-lib'
import type { Drawable, Size } from './canvas'

/** A page in a form that can go into a PDF. */
export interface Encoded {
  /** The bytes that it takes there. */
  weight: number
  addTo(pdf: PDFDocument): Promise<void> | void
}

/** A page of the PDF that is being put together. */
export interface Page extends Drawable {
  /** In points. A picture has none, and is fitted to A4. */
  size?: Size
  /** The page with nothing lost, if it can go in like that. */
  original?: Encoded
}

/** Adds a page for a picture of this shape, and answers where on it the picture goes. */
export function addPageFor(pdf: PDFDocument, picture: Size, size?: Size) {
  const [short, long] = PageSizes.A4
  const a4 = picture.width > picture.height ? { width: long, height: short } : { width: short, height: long }
  const sheet = size ?? a4
  const scale = Math.min(sheet.width / picture.width, sheet.height / picture.height)
  const [width, height] = [picture.width * scale, picture.height * scale]
  const place = { x: (sheet.width - width) / 2, y: (sheet.height - height) / 2, width, height }
  return { page: pdf.addPage([sheet.width, sheet.height]), place }
}

const END_OF_JPEG = Uint8Array.of(0xff, 0xd9)

export const jpegPage = (jpeg: Uint8Array, size?: Size): Encoded => ({
  weight: jpeg.length,
  async addTo(pdf) {
    // Some PDF readers draw nothing of a JPEG that lacks its end mark, and none minds a second one.
    const picture = await pdf.embedJpg(await new Blob([new Uint8Array(jpeg), END_OF_JPEG]).bytes())
    const { page, place } = addPageFor(pdf, picture, size)
    page.drawImage(picture, place)
  },
})
