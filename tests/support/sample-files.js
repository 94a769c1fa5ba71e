import { crc32, deflateSync } from 'node:zlib'

const JPEG_BASE64 =
  '/9j/4AAQSkZJRgABAQEASABIAAD/2wBDAAgGBgcGBQgHBwcJCQgKDBQNDAsLDBkSEw8UHRofHh0aHBwgJC4nICIsIxwcKDcpLDAxNDQ0Hyc5PTgyPC4zNDL/2wBDAQkJCQwLDBgNDRgyIRwhMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjIyMjL/wAARCAAQABADASIAAhEBAxEB/8QAFQABAQAAAAAAAAAAAAAAAAAAAAX/xAAUEAEAAAAAAAAAAAAAAAAAAAAA/8QAFAEBAAAAAAAAAAAAAAAAAAAAAP/EABQRAQAAAAAAAAAAAAAAAAAAAAD/2gAMAwEAAhEDEQA/AIIAP//Z'

const RED_JPEG_2000_BASE64 =
  'AAAADGpQICANCocKAAAAFGZ0eXBqcDIgAAAAAGpwMiAAAAAtanAyaAAAABZpaGRyAAAAIAAAACAAAwcHAAAAAAAPY29scgEAAAAAABAAAACuanAyY/9P/1EALwAAAAAAIAAAACAAAAAAAAAAAAAAACAAAAAgAAAAAAAAAAAAAwcBAQcBAQcBAf9SAAwAAAABAQUEBAAB/1wAE0BASEhQSEhQSEhQSEhQSEhQ/2QAJQABQ3JlYXRlZCBieSBPcGVuSlBFRyB2ZXJzaW9uIDIuNS4w/5AACgAAAAAAJwAB/5PPtAgHX4DfgAgAgICAgICAgICAgICAgICA/9k='

/** A 16 by 16 square. */
export const sampleJpeg = () => Buffer.from(JPEG_BASE64, 'base64')

/** One white pixel. */
export const sampleGif = () => Buffer.from('R0lGODlhAQABAIAAAP///wAAACwAAAAAAQABAAACAkQBADs=', 'base64')

function pngChunk(type, data) {
  const body = Buffer.concat([Buffer.from(type), data])
  const chunk = Buffer.alloc(body.length + 8)
  chunk.writeUInt32BE(data.length)
  body.copy(chunk, 4)
  chunk.writeUInt32BE(crc32(body), body.length + 4)
  return chunk
}

/** A blue 16 by 16 square with an alpha channel, as a canvas makes them. */
export function samplePng() {
  const row = [0, ...Array(16).fill([40, 90, 200, 255]).flat()]
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    pngChunk('IHDR', Buffer.from([0, 0, 0, 16, 0, 0, 0, 16, 8, 6, 0, 0, 0])),
    pngChunk('IDAT', deflateSync(Buffer.from(Array(16).fill(row).flat()))),
    pngChunk('IEND', Buffer.alloc(0)),
  ])
}

/** A4 pages that each show `text`, which must be ASCII. */
export function samplePdf({ text = 'Document de proba', pages = 1, title = 'Proba' } = {}) {
  const literal = (value) => `(${value.replace(/[\\()]/g, '\\$&')})`
  const content = `BT /F1 18 Tf 72 760 Td ${literal(text)} Tj ET`
  const kids = Array.from({ length: pages }, (_, index) => `${index + 6} 0 R`)
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    `<< /Type /Pages /Count ${pages} /Kids [${kids.join(' ')}] >>`,
    '<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>',
    `<< /Length ${content.length} >>\nstream\n${content}\nendstream`,
    `<< /Title ${literal(title)} >>`,
    ...kids.map(
      () =>
        '<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents 4 0 R /Resources << /Font << /F1 3 0 R >> >> >>',
    ),
  ]
  return pdfOf(objects)
}

/** One red page, held as JPEG 2000 like many an office scanner's. pdf.js needs its WebAssembly decoder for it. */
export function scannedPdf() {
  const image = Buffer.from(RED_JPEG_2000_BASE64, 'base64').toString('latin1')
  const content = '595 0 0 842 0 0 cm /Scan Do'
  return pdfOf([
    '<< /Type /Catalog /Pages 2 0 R >>',
    '<< /Type /Pages /Count 1 /Kids [6 0 R] >>',
    `<< /Subtype /Image /Width 32 /Height 32 /Filter /JPXDecode /Length ${image.length} >>\nstream\n${image}\nendstream`,
    `<< /Length ${content.length} >>\nstream\n${content}\nendstream`,
    '<< /Title (Scan) >>',
    '<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents 4 0 R /Resources << /XObject << /Scan 3 0 R >> >> >>',
  ])
}

/** The first object is the catalogue, and the fifth the document's details. */
export function pdfOf(objects) {
  let file = '%PDF-1.4\n'
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`
  for (const [index, object] of objects.entries()) {
    table += `${String(file.length).padStart(10, '0')} 00000 n \n`
    file += `${index + 1} 0 obj\n${object}\nendobj\n`
  }
  const trailer = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R /Info 5 0 R >>\nstartxref\n${file.length}\n%%EOF\n`
  return Buffer.from(file + table + trailer, 'latin1')
}

/** A sample followed by zeros, for tests of the size limit. */
export const paddedTo = (sample, sizeBytes) => Buffer.concat([sample], sizeBytes)

/** Its encryption entry fits no password, the empty one included, so a reader has to ask for one. */
export function protectedPdf() {
  const hash = `<${'ab'.repeat(32)}>`
  const encryption = `/Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O ${hash} /U ${hash} >> /ID [<01> <01>]`
  return Buffer.from(samplePdf().toString('latin1').replace('/Root', `${encryption} /Root`), 'latin1')
}

export const damagedPdf = () => Buffer.from('%PDF-1.4\nthe rest was lost')
