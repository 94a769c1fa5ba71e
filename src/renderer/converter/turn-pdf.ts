import { degrees, PDFName } from '@cantoo/pdf-lib'
import type { PagesDone, Paper, QuarterTurns } from '../../shared/conversions'
import { MAX_ATTACHMENT_BYTES } from '../../shared/limits'
import { turned } from './canvas'
import { pagesOf } from './decode'
import { join, pdfOf } from './join'
import { readPdf } from './pdf-facts'
import { reachableFrom, saved } from './pdf-objects'
import { Refusal } from './refusal'

/** Turning a PDF only marks its pages, so nothing is lost. */
export async function turnPdf(paper: Paper, quarterTurns: QuarterTurns, onProgress: (pages: PagesDone) => void) {
  const { pdf, facts } = await readPdf(paper.bytes)
  if (facts.signatureAt !== undefined) throw new Refusal('signed')
  if (facts.isXfaForm || (!pdf && facts.holdsFiles)) throw new Refusal('not-joinable')
  if (!pdf) {
    const pictures = (await pagesOf(paper)).map((page) => turned(page, quarterTurns))
    return pdfOf(pictures, onProgress)
  }

  const { catalog, context } = pdf
  for (const page of pdf.getPages()) page.setRotation(degrees((page.getRotation().angle + 90 * quarterTurns) % 360))
  // Reader would warn that its usage rights no longer match the file.
  catalog.delete(PDFName.of('Perms'))
  // The editor decrypts this even where it was not encrypted.
  if (context.isDecrypted) catalog.delete(PDFName.of('Metadata'))
  // The old index and encryption settings would be written out again, and readers would believe them.
  const used = reachableFrom(context, [catalog, context.trailerInfo.Info])
  for (const [ref, object] of context.enumerateIndirectObjects()) if (!used.has(object)) context.delete(ref)

  const bytes = await saved(pdf)
  return bytes.length <= MAX_ATTACHMENT_BYTES ? bytes : join([{ ...paper, bytes }], onProgress)
}
