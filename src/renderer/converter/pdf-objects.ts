// Reading a PDF's objects. An entry of the wrong type counts as missing, as it does for a reader.
import { PDFArray, PDFDict, PDFName, PDFNumber, PDFStream } from '@cantoo/pdf-lib'
import type { PDFContext, PDFDocument, PDFObject, PDFPage } from '@cantoo/pdf-lib'

/** Without object streams, which older readers and the PDF libraries of many servers cannot open. */
const SAVING = { useObjectStreams: false, objectsPerTick: Infinity, updateFieldAppearances: false }

export const saved = (pdf: PDFDocument) => pdf.save(SAVING)

export const entryIn = (dict: PDFObject | undefined, key: string) =>
  dict instanceof PDFDict ? dict.lookup(PDFName.of(key)) : undefined

export function dictIn(dict: PDFObject | undefined, key: string) {
  const entry = entryIn(dict, key)
  return entry instanceof PDFDict ? entry : undefined
}

/** References in the list are not followed. */
export function listIn(dict: PDFObject | undefined, key: string) {
  const entry = entryIn(dict, key)
  return entry instanceof PDFArray ? entry.asArray() : []
}

export const numbersIn = (dict: PDFDict, key: string) =>
  listIn(dict, key)
    .map((item) => dict.context.lookup(item))
    .flatMap((item) => (item instanceof PDFNumber ? item.asNumber() : []))

export const hasName = (dict: PDFObject | undefined, key: string, name: string) =>
  entryIn(dict, key) === PDFName.of(name)

export const annotationsOf = ({ node }: PDFPage) =>
  listIn(node, 'Annots').flatMap((ref) => {
    const dict = node.context.lookup(ref)
    return dict instanceof PDFDict ? { ref, dict } : []
  })

export function dropAnnotations(page: PDFPage, isDropped: (annotation: PDFDict) => boolean) {
  const kept = annotationsOf(page).flatMap(({ ref, dict }) => (isDropped(dict) ? [] : ref))
  page.node.set(PDFName.of('Annots'), page.doc.context.obj(kept))
}

/** Every object that `roots` lead to, however far. */
export function reachableFrom(context: PDFContext, roots: (PDFObject | undefined)[]): Set<PDFObject> {
  const found = new Set<PDFObject>()
  function add(each: PDFObject | undefined) {
    const object = each && context.lookup(each)
    if (object) found.add(object)
  }
  roots.forEach(add)
  for (const object of found) {
    if (object instanceof PDFStream) add(object.dict)
    else if (object instanceof PDFArray) object.asArray().forEach(add)
    else if (object instanceof PDFDict) object.values().forEach(add)
  }
  return found
}
