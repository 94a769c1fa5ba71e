// A form's fields depend on settings of the whole file, and two files may each have a field of the same name.
// So before pages are joined, what their fields show becomes part of the pages.
import { drawObject, PDFArray, PDFBool, PDFDict, PDFName, PDFNumber, PDFRef, PDFStream } from '@cantoo/pdf-lib'
import type { PDFDocument, PDFObject, PDFPage } from '@cantoo/pdf-lib'
import { annotationsOf, dictIn, dropAnnotations, entryIn, hasName, numbersIn } from './pdf-objects'

/** The flags "hidden" and "no view". */
const UNSEEN = 2 | 32

const isWidget = (annotation: PDFDict) => hasName(annotation, 'Subtype', 'Widget')

function isSeen(widget: PDFDict) {
  const flags = entryIn(widget, 'F')
  return !(flags instanceof PDFNumber && flags.asNumber() & UNSEEN)
}

/** A check box or a radio button stores a drawing for each of its states. */
function storedDrawingOf(widget: PDFDict) {
  const normal = entryIn(dictIn(widget, 'AP'), 'N')
  const state = entryIn(widget, 'AS') ?? entryIn(widget, 'V') ?? entryIn(dictIn(widget, 'Parent'), 'V')
  const drawing = normal instanceof PDFDict && state instanceof PDFName ? normal.lookup(state) : normal
  return drawing instanceof PDFStream ? drawing : undefined
}

function boundsOf([x1 = 0, y1 = 0, x2 = 0, y2 = 0]: number[], [a = 1, b = 0, c = 0, d = 1, e = 0, f = 0]: number[]) {
  const xs = [x1, x2].flatMap((x) => [y1, y2].map((y) => a * x + c * y + e))
  const ys = [x1, x2].flatMap((x) => [y1, y2].map((y) => b * x + d * y + f))
  const [x, y] = [Math.min(...xs), Math.min(...ys)]
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y }
}

/** Stretched over the widget's rectangle, as a reader does, and on the widget's layer. */
function stamp(page: PDFPage, widget: PDFDict, drawing: PDFStream) {
  const { context } = page.doc
  const from = boundsOf(numbersIn(drawing.dict, 'BBox'), numbersIn(drawing.dict, 'Matrix'))
  const to = boundsOf(numbersIn(widget, 'Rect'), [])
  if (from.width * from.height * to.width * to.height === 0) return

  const [across, down] = [to.width / from.width, to.height / from.height]
  drawing.dict.set(PDFName.of('Subtype'), PDFName.of('Form'))
  const placed = context.formXObject([drawObject('Drawing')], {
    BBox: [from.x, from.y, from.x + from.width, from.y + from.height],
    Matrix: [across, 0, 0, down, to.x - across * from.x, to.y - down * from.y],
    OC: widget.get(PDFName.of('OC')),
    Resources: { XObject: { Drawing: context.getObjectRef(drawing) } },
  })
  page.pushOperators(drawObject(page.node.newXObject('Field', context.register(placed))))
}

/** Some programs name a drawing's fonts only in the form. */
function lendFonts({ dict }: PDFStream, form: PDFDict | undefined) {
  const fonts = dictIn(dictIn(form, 'DR'), 'Font')
  const resources = dictIn(dict, 'Resources') ?? dict.context.obj({})
  if (!fonts || dictIn(resources, 'Font')) return
  resources.set(PDFName.of('Font'), fonts)
  dict.set(PDFName.of('Resources'), resources)
}

/** pdf.js's name for an annotation. */
const idOf = (ref: PDFObject) => (ref instanceof PDFRef ? `${ref.objectNumber}R${ref.generationNumber || ''}` : '')

/** `bytes` are those that `pdf` was read from. Answers whether there was any field. */
export async function flattenForm(pdf: PDFDocument, bytes: Uint8Array): Promise<boolean> {
  const form = dictIn(pdf.catalog, 'AcroForm')
  const drawingsAreStale = entryIn(form, 'NeedAppearances') === PDFBool.True
  let hadFields = false

  for (const [index, page] of pdf.getPages().entries()) {
    const widgets = annotationsOf(page).filter(({ dict }) => isWidget(dict))
    if (widgets.length === 0) continue
    hadFields = true
    // Pages may share their list of contents, which is about to grow.
    const contents = entryIn(page.node, 'Contents')
    if (contents instanceof PDFArray) page.node.set(PDFName.of('Contents'), contents.clone())

    const seen = widgets.filter(({ dict }) => isSeen(dict))
    const undrawn = seen.filter(({ dict }) => drawingsAreStale || !entryIn(dictIn(dict, 'AP'), 'N'))
    const writers =
      undrawn.length > 0 ? await (await import('./write-field')).fieldWriters(page, bytes, index) : undefined
    for (const widget of seen) {
      const stored = storedDrawingOf(widget.dict)
      const wasWritten = undrawn.includes(widget) && writers?.get(idOf(widget.ref))?.(stored !== undefined)
      if (wasWritten || !stored) continue
      lendFonts(stored, form)
      stamp(page, widget.dict, stored)
    }
    dropAnnotations(page, isWidget)
  }
  pdf.catalog.delete(PDFName.of('AcroForm'))
  await pdf.flush()
  return hadFields
}
