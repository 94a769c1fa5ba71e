import type {
  Conversion,
  ConversionInput,
  ConversionName,
  ConversionOutput,
  ConverterMessage,
  PagesDone,
} from '../../shared/conversions'
import { MAX_ATTACHMENT_BYTES } from '../../shared/limits'
import { isBlank } from './blank-page'
import { encodeJpeg, jpegWithin, turned } from './canvas'
import { pagesOf } from './decode'
import { Refusal } from './refusal'

/** No more than the small copy that a phone stores in a photo, which is 320 by 240. */
const THUMBNAIL_PIXELS = 57_600
const THUMBNAIL_QUALITY = 0.8
const PRINT_QUALITY = 0.92

type Conversions = {
  [Name in ConversionName]: (
    input: ConversionInput<Name>,
    onProgress: (pages: PagesDone) => void,
  ) => Promise<ConversionOutput<Name>>
}

// The PDF editor is loaded only when it is needed: a photo should not wait for it.
const conversions: Conversions = {
  async rewrite({ paper, quarterTurns }, onProgress) {
    if (paper.type === 'application/pdf') {
      return { type: paper.type, bytes: await (await import('./join')).rewritePdf(paper, quarterTurns, onProgress) }
    }
    const pages = await pagesOf(paper)
    if (pages.length === 1) {
      return { type: 'image/jpeg', bytes: await jpegWithin(turned(pages[0], quarterTurns), MAX_ATTACHMENT_BYTES) }
    }
    const pictures = pages.map((page) => turned(page, quarterTurns))
    return { type: 'application/pdf', bytes: await (await import('./join')).pdfOfPictures(pictures, onProgress) }
  },

  join: async (papers, onProgress) => (await import('./join')).join(papers, onProgress),

  async countPages(paper) {
    if (paper.type !== 'application/pdf') return (await pagesOf(paper)).length
    return (await (await import('./pdf-pages')).loadPdf(paper.bytes)).getPageCount()
  },

  async thumbnail(paper) {
    const [first] = await pagesOf(paper)
    return encodeJpeg(await first.draw(THUMBNAIL_PIXELS), THUMBNAIL_QUALITY)
  },

  isBlank: async (paper) => isBlank((await pagesOf(paper))[0]),

  async drawPages({ paper, maxPixels }, onProgress) {
    const pages = await pagesOf(paper)
    const jpegs: Uint8Array[] = []
    for (const page of pages) {
      onProgress({ done: jpegs.length, total: pages.length })
      jpegs.push(await encodeJpeg(await page.draw(maxPixels), PRINT_QUALITY))
    }
    return jpegs
  },
}

export async function answer<Name extends ConversionName>(
  { name, input }: Conversion<Name>,
  send: (message: ConverterMessage) => void,
) {
  try {
    send({ kind: 'done', output: await conversions[name](input, (pages) => send({ kind: 'progress', pages })) })
  } catch (error) {
    send({ kind: 'refused', problem: error instanceof Refusal ? error.problem : 'unreadable' })
  }
}
