import { PDFArray, PDFBool, PDFDict, PDFDocument, PDFName, PDFPageLeaf, PDFStream, ParseSpeeds } from '@cantoo/pdf-lib'
import type { PDFObject, PDFPage } from '@cantoo/pdf-lib'
import { Refusal } from './refusal'

const dictIn = (dict: PDFDict | undefined, key: string) => dict?.lookupMaybe(PDFName.of(key), PDFDict)

/** A PDF that only forbids copying or printing opens with the empty password, as it does in every reader. */
export async function loadPdf(bytes: Uint8Array): Promise<PDFDocument> {
  const options = { password: '', updateMetadata: false, preserveXFA: true, parseSpeed: ParseSpeeds.Fastest }
  const pdf = await PDFDocument.load(bytes, options).catch((error) => {
    // The library has no class for these errors. A PDF locked to a certificate has an "unknown encryption method".
    throw new Refusal(/password|encryption/i.test(String(error)) ? 'protected' : 'unreadable')
  })
  if (pdf.getPageCount() === 0) throw new Refusal('unreadable')
  return pdf
}

/** An XFA form, such as the tax agency's, or a PDF with files inside it. Its pages alone are not the document. */
export function isMoreThanPages({ catalog }: PDFDocument) {
  const files = dictIn(dictIn(catalog, 'Names'), 'EmbeddedFiles')
  const holdsFiles = ['Names', 'Kids'].some((key) => files?.lookupMaybe(PDFName.of(key), PDFArray)?.size())
  return holdsFiles || catalog.lookup(PDFName.of('NeedsRendering')) === PDFBool.True
}

/** Form fields that the reader has to draw, and layers, depend on settings that stay behind when a page is copied. */
export const canCopyPagesOf = ({ catalog }: PDFDocument) =>
  dictIn(catalog, 'AcroForm')?.lookup(PDFName.of('NeedAppearances')) !== PDFBool.True &&
  !catalog.has(PDFName.of('OCProperties'))

/** The bytes of all that a page draws with. What pages share is counted for each of them. */
export function weightOf({ node, doc }: PDFPage): number {
  const found = new Set<PDFObject | undefined>([node.Resources(), node.Contents(), node.Annots()])
  let weight = 0
  for (const each of found) {
    const object = each && doc.context.lookup(each)
    if (object instanceof PDFStream) {
      weight += object.getContentsSize()
      found.add(object.dict)
    } else if (object instanceof PDFArray) for (const inner of object.asArray()) found.add(inner)
    // A link leads to another page, which is not part of this one.
    else if (object instanceof PDFDict && !(object instanceof PDFPageLeaf)) {
      for (const inner of object.values()) found.add(inner)
    }
  }
  return weight
}
