import { z } from 'zod'
import type { PdfFacts } from '../../shared/conversions'
import { isXfaForm, needsPassword, openPdf } from '../widgets/documents/pdf-engine'
import { drawnWithin, scaleToFill, type Drawable } from './canvas'
import { Refusal } from './refusal'

/** 300 dpi on A4. A PDF's page has no size in pixels of its own to stop at. */
const MAX_PAGE_PIXELS = 8_700_000

/** A PDF can hold stamps and layers that show only on a screen, or only on paper. */
export type Intent = 'display' | 'print'

let last: { bytes: Uint8Array; task: ReturnType<typeof openPdf> } | undefined

/** One PDF is open at a time, since each holds a worker. */
async function opened(bytes: Uint8Array) {
  if (last?.bytes !== bytes) {
    await last?.task.destroy()
    last = { bytes, task: openPdf(new Uint8Array(bytes)) }
  }
  return last.task.promise.catch((error) => {
    throw new Refusal(needsPassword(error) ? 'protected' : 'cut-off')
  })
}

export const pageOfPdf = (bytes: Uint8Array, index: number, intent: Intent = 'display'): Drawable => ({
  async draw(maxPixels) {
    const page = await (await opened(bytes)).getPage(index + 1)
    const scale = scaleToFill(page.getViewport({ scale: 1 }), Math.min(maxPixels, MAX_PAGE_PIXELS))
    const viewport = page.getViewport({ scale })
    const canvas = document.createElement('canvas')
    canvas.width = Math.ceil(viewport.width)
    canvas.height = Math.ceil(viewport.height)
    await page.render({ canvas, viewport, intent }).promise
    page.cleanup()
    return drawnWithin(canvas, maxPixels)
  },
})

export const pagesOfPdf = async (bytes: Uint8Array, intent?: Intent) =>
  Array.from({ length: (await opened(bytes)).numPages }, (_, index) => pageOfPdf(bytes, index, intent))

/** With everything that each one inherits from its field and its form. */
export const annotationsShownOn = async (bytes: Uint8Array, index: number): Promise<unknown[]> =>
  (await (await opened(bytes)).getPage(index + 1)).getAnnotations()

const signatures = z.array(z.object({ byteRange: z.array(z.number()) })).nullable()

export async function factsOfDamagedPdf(bytes: Uint8Array): Promise<PdfFacts> {
  const pdf = await opened(bytes)
  if (pdf.numPages === 0) throw new Refusal('cut-off')
  return {
    pages: pdf.numPages,
    signatureAt: signatures.parse(await pdf.getSignatures())?.[0]?.byteRange[1],
    isXfaForm: await isXfaForm(pdf),
    holdsFiles: Boolean((await pdf.getAttachments())?.size),
  }
}
