// Decides where each line of a slip goes. `slip-pdf.ts` draws the result.
import type { PrintMedium } from '../../shared/print-media'
import { wrapText } from './wrap-text'

interface SlipAmount {
  label: string
  /** Already formatted, such as `1.234,56 lei`. */
  amount: string
}

/** A confirmation, a proof of payment or a list of what is due. Facts with no value and empty lists are left out. */
export interface Slip {
  office: string
  title: string
  facts: { label: string; value: string }[]
  lists?: { title: string; items: string[]; numbered?: true }[]
  lines?: SlipAmount[]
  total?: SlipAmount
  notes: string[]
}

export interface TextStyle {
  font: 'regular' | 'bold'
  sizePt: number
}

export type Mark =
  | { kind: 'text'; x: number; y: number; text: string; style: TextStyle }
  | { kind: 'rule'; x: number; y: number; widthPt: number; thicknessPt: number }

type Measure = (text: string, style: TextStyle) => number

/** One line across the page. Its marks are placed from its own top left corner. */
interface Line {
  heightPt: number
  marks: Mark[]
}

/** Lines that stay on one page if they can. */
type Block = Line[]

interface Cell extends TextStyle {
  text: string
  /** Where the cell starts and ends, as shares of the width between the margins. */
  span?: [number, number]
  alignRight?: true
}

export const PT_PER_MM = 72 / 25.4

/** The side margins of a roll are what thermal printers cannot reach: they print 72 of 80 mm, and 48 of 58. */
const FORMATS = {
  A4: { widthMm: 210, sideMm: 20, endsMm: 20, bodyPt: 12, titlePt: 22 },
  'roll-80': { widthMm: 80, sideMm: 4.5, endsMm: 8, bodyPt: 10.5, titlePt: 15 },
  'roll-58': { widthMm: 58, sideMm: 5.5, endsMm: 8, bodyPt: 9, titlePt: 12 },
} satisfies Record<PrintMedium, unknown>

/** Also the longest page that every roll printer's driver takes. */
const A4_HEIGHT_MM = 297
/** A driver turns a page that is wider than it is long on its side. */
const MIN_ROLL_HEIGHT_MM = 90
const LINE_SPACING = 1.35

const heightOf = (lines: Line[]) => lines.reduce((sum, { heightPt }) => sum + heightPt, 0)

/** The font draws `ș` but not `s` followed by a combining comma, and draws control characters as boxes. */
const printable = (text: string) =>
  text
    // Normalising sorts a run of combining marks in quadratic time, and no language stacks this many.
    .replace(/(\p{M}{4})\p{M}+/gu, '$1')
    .normalize('NFC')
    .replace(/\r\n?/g, '\n')
    .replace(/[^\P{Cc}\n]/gu, ' ')

function blocksOf(slip: Slip, medium: PrintMedium, measure: Measure): Block[] {
  const { widthMm, sideMm, bodyPt, titlePt } = FORMATS[medium]
  const widthPt = (widthMm - 2 * sideMm) * PT_PER_MM
  const regular: TextStyle = { font: 'regular', sizePt: bodyPt }
  const bold: TextStyle = { font: 'bold', sizePt: bodyPt }
  const gap: Line = { heightPt: bodyPt / 2, marks: [] }
  const rule = (thicknessPt: number): Line => ({ ...gap, marks: [{ kind: 'rule', x: 0, y: 0, widthPt, thicknessPt }] })

  function sideBySide(...cells: Cell[]): Line[] {
    const lines: Line[] = []
    for (const { text: whole, span: [from, to] = [0, 1], alignRight, ...style } of cells) {
      wrapText(printable(whole), (to - from) * widthPt, (text) => measure(text, style)).forEach((text, index) => {
        const x = alignRight ? to * widthPt - measure(text, style) : from * widthPt
        lines[index] ??= { heightPt: style.sizePt * LINE_SPACING, marks: [] }
        lines[index].marks.push({ kind: 'text', x, y: 0, text, style })
      })
    }
    return lines
  }

  /** Two columns on A4, divided at `share` of the width. A roll is too narrow, so there one goes under the other. */
  const pair = (left: Cell, right: Cell, share: number): Block =>
    medium === 'A4'
      ? [...sideBySide({ ...left, span: [0, share - 0.02] }, { ...right, span: [share, 1] }), gap]
      : [...sideBySide(left), ...sideBySide(right), gap]
  const paragraph = (text: string, style: TextStyle): Block => [...sideBySide({ text, ...style }), gap]
  const indent = (1.8 * bodyPt) / widthPt
  const item = (marker: string, text: string) =>
    sideBySide({ text: marker, ...regular }, { text, ...regular, span: [indent, 1] })
  const amountRow = ({ label, amount }: SlipAmount, style: TextStyle) =>
    pair({ text: label, ...style }, { text: amount, ...style, alignRight: true }, 0.72)

  const { office, title, facts, lists = [], lines = [], total, notes } = slip
  return [
    [...paragraph(office, regular), rule(1.5), gap],
    [...paragraph(title, { font: 'bold', sizePt: titlePt }), gap],
    ...facts
      .filter(({ value }) => value !== '')
      .map(({ label, value }) => pair({ text: label, ...regular }, { text: value, ...bold }, 0.36)),
    ...lists
      .filter(({ items }) => items.length > 0)
      .map(({ title: heading, items, numbered }) => [
        gap,
        ...sideBySide({ text: heading, ...bold }),
        ...items.flatMap((text, index) => item(numbered ? `${index + 1}.` : '•', text)),
        gap,
      ]),
    [gap, gap],
    ...lines.map((line) => [...amountRow(line, regular), rule(0.5)]),
    total ? [...amountRow(total, { font: 'bold', sizePt: bodyPt + 2 }), gap, gap] : [],
    ...notes.map((note) => paragraph(note, { font: 'regular', sizePt: bodyPt - 1 })),
  ]
}

/** A block that is taller than a page starts where it is and flows on. */
function splitIntoPages(blocks: Block[], roomPt: number): Line[][] {
  let page: Line[] = []
  const pages = [page]
  let usedPt = 0
  for (const unbroken of blocks.flatMap((block) =>
    heightOf(block) > roomPt ? block.map((line) => [line]) : [block],
  )) {
    if (usedPt + heightOf(unbroken) > roomPt) {
      // Empty space alone never starts a page.
      if (unbroken.every(({ marks }) => marks.length === 0)) continue
      pages.push((page = []))
      usedPt = 0
    }
    page.push(...unbroken)
    usedPt += heightOf(unbroken)
  }
  return pages
}

/** On a roll, a slip of one page is only as long as its text. */
export function layOutSlip(slip: Slip, medium: PrintMedium, measure: Measure) {
  const { widthMm, sideMm, endsMm, bodyPt } = FORMATS[medium]
  const pages = splitIntoPages(blocksOf(slip, medium, measure), (A4_HEIGHT_MM - 2 * endsMm) * PT_PER_MM)
  const neededMm = Math.ceil(heightOf(pages.flat()) / PT_PER_MM + 2 * endsMm)
  const heightMm = medium === 'A4' || pages.length > 1 ? A4_HEIGHT_MM : Math.max(neededMm, MIN_ROLL_HEIGHT_MM)

  function place(lines: Line[]): Mark[] {
    let nextY = endsMm * PT_PER_MM
    return lines.flatMap(({ heightPt, marks }) => {
      const y = nextY
      nextY += heightPt
      return marks.map((mark) => ({ ...mark, x: mark.x + sideMm * PT_PER_MM, y }))
    })
  }

  function pageNumber(index: number): Mark[] {
    const text = `${index + 1} / ${pages.length}`
    const style: TextStyle = { font: 'regular', sizePt: bodyPt - 2 }
    const x = (widthMm - sideMm) * PT_PER_MM - measure(text, style)
    return pages.length > 1 ? [{ kind: 'text', x, y: (heightMm - endsMm) * PT_PER_MM + 2, text, style }] : []
  }

  return {
    sizeMm: { width: widthMm, height: heightMm },
    pages: pages.map((lines, index) => [...place(lines), ...pageNumber(index)]),
  }
}
