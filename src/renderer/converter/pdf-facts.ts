import { PDFBool, PDFDict, type PDFDocument } from '@cantoo/pdf-lib'
import type { PdfFacts } from '../../shared/conversions'
import { annotationsOf, dictIn, entryIn, hasName, listIn, numbersIn, reachableFrom } from './pdf-objects'
import { parsePdf } from './pdf-parser'

/** A signature, a certification or a time-stamp. An empty signature field has no range of bytes that it covers. */
function signaturePlaceIn({ catalog, context }: PDFDocument) {
  // Adobe's own signature on a blank form only switches on some of Reader's tools.
  const usageRights = ['UR', 'UR3'].map((key) => dictIn(dictIn(catalog, 'Perms'), key))
  return [...reachableFrom(context, [catalog])]
    .flatMap((object) => (object instanceof PDFDict && !usageRights.includes(object) ? object : []))
    .map((dict) => numbersIn(dict, 'ByteRange')[1] ?? 0)
    .find((place) => place > 0)
}

function holdsFiles(pdf: PDFDocument) {
  const files = dictIn(dictIn(pdf.catalog, 'Names'), 'EmbeddedFiles')
  const annotations = pdf.getPages().flatMap(annotationsOf)
  return (
    ['Names', 'Kids'].some((key) => listIn(files, key).length > 0) ||
    annotations.some(({ dict }) => hasName(dict, 'Subtype', 'FileAttachment'))
  )
}

function isXfaForm({ catalog }: PDFDocument) {
  const form = dictIn(catalog, 'AcroForm')
  const hasOnlyXfa = entryIn(form, 'XFA') !== undefined && listIn(form, 'Fields').length === 0
  return hasOnlyXfa || entryIn(catalog, 'NeedsRendering') === PDFBool.True
}

const factsOf = (pdf: PDFDocument): PdfFacts => ({
  pages: pdf.getPageCount(),
  signatureAt: signaturePlaceIn(pdf),
  isXfaForm: isXfaForm(pdf),
  holdsFiles: holdsFiles(pdf),
})

/** `pdf` is missing if the file is too damaged to be edited, though it can be drawn. */
export async function readPdf(bytes: Uint8Array) {
  const pdf = await parsePdf(bytes)
  return { pdf, facts: pdf ? factsOf(pdf) : await (await import('./decode-pdf')).factsOfDamagedPdf(bytes) }
}
