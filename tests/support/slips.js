// Slips for main without a window. Only Chromium can lay one out: tests/e2e/slips.spec.js checks that.
import { heldDocument } from '../../src/main/papers/documents.ts'
import { slipMarkup } from '../../src/main/papers/slip.ts'
import { ok } from '../../src/shared/result.ts'

const textOf = (slip) =>
  slipMarkup(slip)
    .text.replace(/<[^>]*>/g, ' ')
    .replace(/&#(\d+);/g, (_entity, code) => String.fromCharCode(code))
    .replace(/\s+/g, ' ')
    .trim()

/** What a slip that `startMain`'s visit holds says, in reading order and with single spaces. */
export const slipText = (main, { id }) => textOf(heldDocument(main.visits.current, id).value.slip)

/** Stands in for the slip's page: a PDF of the slip's text alone, which a real printer takes. */
export async function renderPlainSlip(slip, medium) {
  const [{ default: PDFDocument }, { buffer }] = await Promise.all([import('pdfkit'), import('node:stream/consumers')])
  const size = { width: Number(medium.split('-')[1] ?? 210), height: 297 }
  const font = `${import.meta.dirname}/../../resources/fonts/AtkinsonHyperlegibleNext-Regular.ttf`
  const pdf = new PDFDocument({ font, size: [size.width, size.height].map((mm) => (mm * 72) / 25.4), margin: 20 })
  pdf.fontSize(9).text(textOf(slip)).end()
  return ok({ bytes: await buffer(pdf), pages: 1, ...(medium !== 'A4' && { rollSizeMm: size }) })
}
