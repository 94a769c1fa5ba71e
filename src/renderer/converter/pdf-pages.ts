import { PDFInvalidObject, PDFName, PDFObjectCopier, PDFPage, PDFStream } from '@cantoo/pdf-lib'
import type { PDFDocument, PDFObject } from '@cantoo/pdf-lib'
import type { Size } from './canvas'
import { flattenForm } from './flatten-form'
import type { Page } from './page'
import { readPdf } from './pdf-facts'
import { annotationsOf, dictIn, dropAnnotations, hasName, listIn, reachableFrom, saved } from './pdf-objects'
import { Refusal } from './refusal'

/** What decides how a page looks. Its other entries lead to the rest of its file. */
const SHOWN_BY = ['Resources', 'MediaBox', 'CropBox', 'Rotate', 'UserUnit', 'Contents', 'Group', 'Annots']

function shownSizeOf(page: PDFPage): Size {
  const box = page.getCropBox()
  const [width, height] = [Math.abs(box.width), Math.abs(box.height)]
  return page.getRotation().angle % 180 === 0 ? { width, height } : { width: height, height: width }
}

/** A copy of the page's entries that leads to no other page, which would be copied with it. */
function detached(page: PDFPage) {
  dropAnnotations(page, (each) => hasName(each, 'Subtype', 'Link') && !hasName(dictIn(each, 'A'), 'S', 'URI'))
  for (const { dict } of annotationsOf(page)) dict.delete(PDFName.of('P'))
  const leaf = page.node.clone()
  for (const key of leaf.keys()) if (key !== PDFName.of('Type')) leaf.delete(key)
  for (const key of SHOWN_BY.map((name) => PDFName.of(name))) {
    const value = page.node.getInheritableAttribute(key)
    if (value) leaf.set(key, value)
  }
  return leaf
}

/** What pages share, such as a font, is divided among them. */
function weightsOf(pages: Set<PDFObject>[]) {
  const streams = pages.map((objects) => [...objects].filter((object) => object instanceof PDFStream))
  const users = Map.groupBy(streams.flat(), (stream) => stream)
  return streams.map((own) =>
    own.reduce((sum, each) => sum + each.getContentsSize() / (users.get(each)?.length ?? 1), 0),
  )
}

/** Which layers show is a setting of the whole file, so it is added to that of `pdf`. */
function copyLayers(source: PDFDocument, pdf: PDFDocument, copier: PDFObjectCopier) {
  const layers = dictIn(source.catalog, 'OCProperties')
  if (!layers) return
  const [all, settings] = [listIn(layers, 'OCGs'), dictIn(layers, 'D')]
  const offAtFirst = hasName(settings, 'BaseState', 'OFF') ? all : []
  const off = [...offAtFirst.filter((layer) => !listIn(settings, 'ON').includes(layer)), ...listIn(settings, 'OFF')]

  const earlier = dictIn(pdf.catalog, 'OCProperties')
  const copies = (objects: PDFObject[]) => objects.map((object) => copier.copy(object))
  const extended = (key: string, added: PDFObject[]) => [...listIn(dictIn(earlier, 'D'), key), ...copies(added)]
  const merged = pdf.context.obj({
    OCGs: [...listIn(earlier, 'OCGs'), ...copies(all)],
    D: {
      OFF: extended('OFF', off),
      AS: extended('AS', listIn(settings, 'AS')),
      Order: extended('Order', listIn(settings, 'Order')),
    },
  })
  pdf.catalog.set(PDFName.of('OCProperties'), merged)
}

export async function pdfPagesOf(bytes: Uint8Array): Promise<Page[]> {
  const { pdf: source, facts } = await readPdf(bytes)
  if (facts.signatureAt !== undefined) throw new Refusal('signed')
  if (facts.isXfaForm || facts.holdsFiles) throw new Refusal('not-joinable')
  if (!source) return (await import('./decode-pdf')).pagesOfPdf(bytes)

  const flattened = (await flattenForm(source, bytes)) ? await saved(source) : bytes
  const parts = source.getPages().map((page) => {
    const leaf = detached(page)
    return { leaf, size: shownSizeOf(page), objects: reachableFrom(source.context, [leaf]) }
  })
  const weights = weightsOf(parts.map(({ objects }) => objects))

  // One copier for all the pages, so that what they share is copied once.
  let copier: PDFObjectCopier | undefined
  const copierInto = (pdf: PDFDocument) => {
    if (copier) return copier
    copier = PDFObjectCopier.for(source.context, pdf.context)
    copyLayers(source, pdf, copier)
    return copier
  }

  return parts.map(({ leaf, size, objects }, index) => {
    function addTo(pdf: PDFDocument) {
      const copy = copierInto(pdf).copy(leaf)
      pdf.addPage(PDFPage.of(copy, pdf.context.register(copy), pdf))
    }
    const isDamaged = [...objects].some((object) => object instanceof PDFInvalidObject)
    return {
      size,
      original: isDamaged ? undefined : { weight: weights[index] ?? 0, addTo },
      draw: async (maxPixels) => (await import('./decode-pdf')).pageOfPdf(flattened, index).draw(maxPixels),
    }
  })
}
