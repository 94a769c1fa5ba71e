import { PDFDocument } from '@cantoo/pdf-lib'
import type { PagesDone, Paper } from '../../shared/conversions'
import { MAX_ATTACHMENT_BYTES } from '../../shared/limits'
import { jpegWithin } from './canvas'
import { jpegPage, type Encoded, type Page } from './page'
import { saved } from './pdf-objects'
import { pdfPagesOf } from './pdf-pages'
import { picturePagesOf } from './picture-pages'
import { Refusal, refuseIfTooMany } from './refusal'

/** The rest is left for the PDF's own structure. */
const ROOM_BYTES = MAX_ATTACHMENT_BYTES - 256 * 1024

type OnProgress = (pages: PagesDone) => void

const weightOf = ({ original }: Page) => original?.weight ?? ROOM_BYTES + 1

/** Pages within an equal share of the room stay as they are, and leave what they do not need to the others. */
async function encodeWithinRoom(pages: Page[], onProgress: OnProgress): Promise<Encoded[]> {
  const encoded = new Map<Page, Encoded>()
  let left = ROOM_BYTES
  const share = () => left / (pages.length - encoded.size)
  function settle(page: Page, as: Encoded) {
    encoded.set(page, as)
    left -= as.weight
  }

  for (const page of pages.toSorted((one, other) => weightOf(one) - weightOf(other))) {
    if (page.original && page.original.weight <= share()) settle(page, page.original)
  }
  const heavy = pages.filter((page) => !encoded.has(page))
  refuseIfTooMany(heavy)
  for (const page of heavy) {
    onProgress({ done: encoded.size, total: pages.length })
    const drawn = jpegPage(await jpegWithin(page, share()), page.size)
    // A black-and-white scan is often lighter than any readable JPEG of it.
    settle(page, page.original && page.original.weight <= drawn.weight ? page.original : drawn)
    if (left < ROOM_BYTES - MAX_ATTACHMENT_BYTES) throw new Refusal('too-large')
  }
  return pages.flatMap((page) => encoded.get(page) ?? [])
}

/** One PDF that the backend will take. As few pages as possible lose their text or any sharpness. */
export async function pdfOf(pages: Page[], onProgress: OnProgress): Promise<Uint8Array> {
  const pdf = await PDFDocument.create({ updateMetadata: false })
  for (const page of await encodeWithinRoom(pages, onProgress)) await page.addTo(pdf)
  const bytes = await saved(pdf)
  if (bytes.length <= MAX_ATTACHMENT_BYTES) return bytes
  if (pages.every(({ original }) => !original)) throw new Refusal('too-large')

  // A page that was kept brought along all that it shares with those that were not.
  const pictures = pages.map((page) => ({ ...page, original: undefined }))
  return pdfOf(pictures, onProgress)
}

export async function join(papers: Paper[], onProgress: OnProgress): Promise<Uint8Array> {
  const pages: Page[] = []
  for (const paper of papers) {
    pages.push(
      ...(await (paper.type === 'application/pdf' ? pdfPagesOf(paper.bytes) : picturePagesOf(paper, onProgress))),
    )
  }
  return pdfOf(pages, onProgress)
}
