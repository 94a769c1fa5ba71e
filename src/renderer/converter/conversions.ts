import type {
  Conversion,
  ConversionInput,
  ConversionName,
  ConversionOutput,
  ConverterMessage,
  PagesDone,
  Paper,
} from '../../shared/conversions'
import { MAX_ATTACHMENT_BYTES } from '../../shared/limits'
import { isBlank } from './blank-page'
import { encodeJpeg, jpegWithin, turned, type Drawable } from './canvas'
import { pagesOf } from './decode'
import { chromiumDecodes, lacksOnlyEndMark } from './decode-picture'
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
const factsOf = async ({ bytes }: Paper) => (await (await import('./pdf-facts')).readPdf(bytes)).facts
const join: Conversions['join'] = async (papers, onProgress) => (await import('./join')).join(papers, onProgress)

const asPdf = (bytes: Uint8Array) => ({ type: 'application/pdf' as const, bytes })
const asJpeg = async (picture: Drawable) => ({
  type: 'image/jpeg' as const,
  bytes: await jpegWithin(picture, MAX_ATTACHMENT_BYTES),
})

const conversions: Conversions = {
  async warmUp() {
    await Promise.all([import('./decode-heic'), import('./pdf-facts')])
    return null
  },

  async accept({ paper, mayStay }, onProgress) {
    if (paper.type === 'application/pdf') {
      return mayStay ? { facts: await factsOf(paper) } : { converted: asPdf(await join([paper], onProgress)) }
    }
    if (mayStay && (await chromiumDecodes(paper))) return {}
    const [first, ...others] = await pagesOf(paper)
    if (others.length > 0) return { converted: asPdf(await join([paper], onProgress)) }
    const converted = await asJpeg(first)
    return mayStay && (await lacksOnlyEndMark(paper)) ? { standIn: converted.bytes } : { converted }
  },

  turn: async ({ paper, quarterTurns }, onProgress) =>
    paper.type === 'application/pdf'
      ? asPdf(await (await import('./turn-pdf')).turnPdf(paper, quarterTurns, onProgress))
      : asJpeg(turned((await pagesOf(paper))[0], quarterTurns)),

  join,

  countPages: async (paper) =>
    paper.type === 'application/pdf' ? (await factsOf(paper)).pages : (await pagesOf(paper)).length,

  async thumbnail(paper) {
    const [first] = await pagesOf(paper)
    return encodeJpeg(await first.draw(THUMBNAIL_PIXELS), THUMBNAIL_QUALITY)
  },

  isBlank: async (paper) => isBlank((await pagesOf(paper))[0]),

  async drawPages({ paper, maxPixels }, onProgress) {
    const pages = await pagesOf(paper, 'print')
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
