// Reads a PDF with poppler's programs.
import { execFileSync } from 'node:child_process'

/** The text, laid out as on the page. */
export const pdfText = (bytes: Uint8Array): string =>
  execFileSync('pdftotext', ['-layout', '-', '-'], { input: bytes, encoding: 'utf8' })

/** The first page's width and height, in whole millimetres. */
export function pageSizeMm(bytes: Uint8Array): number[] {
  const info = execFileSync('pdfinfo', ['-'], { input: bytes, encoding: 'utf8' })
  const [, ...points] = /Page size: +([\d.]+) x ([\d.]+)/.exec(info) ?? []
  return points.map((side) => Math.round((Number(side) * 25.4) / 72))
}
