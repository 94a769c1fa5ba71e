import { buffer } from 'node:stream/consumers'
import type { Letter } from './store/records'

const fromDataUrl = (url: string) => Buffer.from(url.slice(url.indexOf(',') + 1), 'base64')

/** Loads pdfkit and the fonts on first use, to keep them out of the start-up. */
export async function renderPdf({ title, paragraphs }: Letter): Promise<Uint8Array<ArrayBuffer>> {
  const [{ default: PDFDocument }, regular, bold] = await Promise.all([
    import('pdfkit'),
    import('../../resources/fonts/AtkinsonHyperlegibleNext-Regular.ttf?inline'),
    import('../../resources/fonts/AtkinsonHyperlegibleNext-Bold.ttf?inline'),
  ])
  // No default font: pdfkit would look for Helvetica beside the bundle, and Helvetica has no ș or ț.
  const pdf = new PDFDocument({ size: 'A4', margin: 60, font: '', lang: 'ro', info: { Title: title } })
  pdf.registerFont('regular', fromDataUrl(regular.default)).registerFont('bold', fromDataUrl(bold.default))

  pdf.font('regular').fontSize(11).text('Direcția Generală de Impozite și Taxe Locale').moveDown(2)
  pdf.font('bold').fontSize(18).text(title, { align: 'center' }).moveDown()
  pdf.font('regular').fontSize(12)
  for (const paragraph of paragraphs) pdf.text(paragraph).moveDown(0.6)
  pdf.moveDown(2).fontSize(10).text('Document de probă, cu date inventate. Nu are valoare juridică.')
  pdf.end()
  return Uint8Array.from(await buffer(pdf))
}
