import { buffer } from 'node:stream/consumers'
import { fail, ok, type Result } from '../../shared/result'
import { deviceFailure, fileFailure } from '../base/failures'
import { detectMediaType } from '../base/media-type'
import { runProgram } from '../base/run-program'

const COUNT_DEADLINE_MS = 10_000

async function newDocument(): Promise<PDFKit.PDFDocument> {
  const { default: PDFDocument } = await import('pdfkit')
  // No default font: pdfkit would read Helvetica from its package folder, which a bundle does not have.
  return new PDFDocument({ font: '', autoFirstPage: false, bufferPages: true })
}

async function toBytes(document: PDFKit.PDFDocument): Promise<Uint8Array<ArrayBuffer>> {
  document.end()
  return new Uint8Array(await buffer(document))
}

/** One A4 page for each JPEG or PNG. A JPEG is embedded as it is, so the PDF is barely larger than its pictures. */
export async function imagesToPdf(images: Uint8Array[]): Promise<Result<Uint8Array<ArrayBuffer>>> {
  if (images.length === 0) return fileFailure('empty')

  const document = await newDocument()
  for (const image of images) {
    const type = await detectMediaType(image)
    if (type !== 'image/jpeg' && type !== 'image/png') return fileFailure('wrong-type')
    const { width, height } = document.addPage({ size: 'A4', margin: 0 }).page
    try {
      document.image(Buffer.from(image), 0, 0, { fit: [width, height], align: 'center', valign: 'center' })
    } catch {
      return fileFailure('unreadable')
    }
  }
  return ok(await toBytes(document))
}

/** The pages that printing would take: those of a PDF, or one for a picture. PDFs need poppler's `pdfinfo`. */
export async function countPages(bytes: Uint8Array, signal?: AbortSignal): Promise<Result<number>> {
  const type = await detectMediaType(bytes)
  if (!type) return fileFailure(bytes.length === 0 ? 'empty' : 'wrong-type')
  if (type !== 'application/pdf') return ok(1)

  const outcome = await runProgram('pdfinfo', ['-'], { input: bytes, signal, deadlineMs: COUNT_DEADLINE_MS })
  if (outcome.kind === 'aborted') return fail('cancelled')
  if (outcome.kind === 'not-installed') return deviceFailure('printer-missing')
  if (outcome.kind !== 'succeeded') return fileFailure('unreadable')

  // The last match: the document's own title is printed earlier, and could imitate this line.
  const pages = Number([...outcome.output.toString().matchAll(/^Pages:\s+(\d+)$/gm)].at(-1)?.[1])
  return pages > 0 ? ok(pages) : fileFailure('unreadable')
}
