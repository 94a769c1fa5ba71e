import { buffer } from 'node:stream/consumers'
import PDFDocument from 'pdfkit'
import boldFont from '../../../resources/fonts/AtkinsonHyperlegibleNext-Bold.ttf?inline'
import regularFont from '../../../resources/fonts/AtkinsonHyperlegibleNext-Regular.ttf?inline'
import type { PrintMedium } from '../../shared/print-media'
import type { PrintJob } from '../devices/printer'
import { layOutSlip, PT_PER_MM, type Mark, type Slip, type TextStyle } from './slip-layout'

const fontBytes = (dataUrl: string) => Buffer.from(dataUrl.slice(dataUrl.indexOf(',') + 1), 'base64')

export async function drawSlip(slip: Slip, medium: PrintMedium): Promise<PrintJob> {
  // No default font: pdfkit would read Helvetica from its package folder, which a bundle does not have.
  const document = new PDFDocument({ font: '', autoFirstPage: false })
  document.registerFont('regular', fontBytes(regularFont)).registerFont('bold', fontBytes(boldFont))
  const styled = ({ font, sizePt }: TextStyle) => document.font(font).fontSize(sizePt)

  function draw(mark: Mark) {
    if (mark.kind === 'text') styled(mark.style).text(mark.text, mark.x, mark.y, { lineBreak: false })
    else document.rect(mark.x, mark.y, mark.widthPt, mark.thicknessPt).fill()
  }

  const { sizeMm, pages } = layOutSlip(slip, medium, (text, style) => styled(style).widthOfString(text))
  for (const marks of pages) {
    document.addPage({ size: [sizeMm.width * PT_PER_MM, sizeMm.height * PT_PER_MM], margin: 0 })
    marks.forEach(draw)
  }
  document.end()
  const bytes = new Uint8Array(await buffer(document))
  return { bytes, pages: pages.length, ...(medium !== 'A4' && { rollSizeMm: sizeMm }) }
}
