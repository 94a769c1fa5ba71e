import { openPdf } from '../widgets/documents/pdf-engine'
import { drawnWithin, scaleToFill, type Drawable } from './canvas'

/** 300 dpi on A4. A PDF's page has no size in pixels of its own to stop at. */
const MAX_PAGE_PIXELS = 8_700_000

let lastOpened: ReturnType<typeof openPdf> | undefined

/** The pages can be drawn until the next PDF is opened. Each open one holds a worker. */
export async function pagesOfPdf(bytes: Uint8Array): Promise<Drawable[]> {
  await lastOpened?.destroy()
  lastOpened = openPdf(new Uint8Array(bytes))
  const pdf = await lastOpened.promise

  return Array.from({ length: pdf.numPages }, (_, index) => ({
    async draw(maxPixels) {
      const page = await pdf.getPage(index + 1)
      const scale = scaleToFill(page.getViewport({ scale: 1 }), Math.min(maxPixels, MAX_PAGE_PIXELS))
      const viewport = page.getViewport({ scale })
      const canvas = document.createElement('canvas')
      canvas.width = Math.ceil(viewport.width)
      canvas.height = Math.ceil(viewport.height)
      // Drawing for the screen would wait for animation frames, which a hidden page never gets.
      await page.render({ canvas, viewport, intent: 'print' }).promise
      page.cleanup()
      return drawnWithin(canvas, maxPixels)
    },
  }))
}
