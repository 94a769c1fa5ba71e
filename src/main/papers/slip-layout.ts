import boldFont from '../../../resources/fonts/AtkinsonHyperlegibleNext-Bold.ttf?inline'
import regularFont from '../../../resources/fonts/AtkinsonHyperlegibleNext-Regular.ttf?inline'

export interface SlipAmount {
  label: string
  /** Already formatted, such as `1.234,56 lei`. */
  amount: string
}

export interface Slip {
  office: string
  title: string
  facts: { label: string; value: string }[]
  lines?: SlipAmount[]
  total?: SlipAmount
  notes: string[]
}

type Document = PDFKit.PDFDocument

interface Cell {
  text: string
  widthPt: number
  font: 'regular' | 'bold'
  align?: 'right'
}

const MARGIN_PT = 56
const WIDTH_PT = 595.28 - 2 * MARGIN_PT
const LABEL_WIDTH_PT = 160
const AMOUNT_WIDTH_PT = 130
const COLUMN_GAP_PT = 12
const ROW_GAP_PT = 6
const SECTION_GAP_PT = 16
const BODY_SIZE_PT = 12

const fontBytes = (dataUrl: string) => Buffer.from(dataUrl.slice(dataUrl.indexOf(',') + 1), 'base64')

/** The font draws `ș` but not `s` followed by a combining comma, and draws control characters as boxes. */
const printable = (text: string) =>
  text
    .normalize('NFC')
    .replace(/\r\n?/g, '\n')
    .replace(/[^\P{Cc}\n]/gu, ' ')

function drawRule(document: Document, thicknessPt: number) {
  const { y } = document
  document
    .moveTo(MARGIN_PT, y)
    .lineTo(MARGIN_PT + WIDTH_PT, y)
    .lineWidth(thicknessPt)
    .stroke()
  document.y = y + ROW_GAP_PT
}

/** Keeps a row on one page. A row taller than a page starts where it is and flows on. */
function drawRow(document: Document, cells: Cell[], sizePt = BODY_SIZE_PT) {
  document.fontSize(sizePt)
  let nextX = MARGIN_PT
  const placed = cells.map(({ text: given, widthPt, font, align }) => {
    const text = printable(given)
    const options = { width: widthPt, align, lineGap: 2 }
    const x = nextX
    nextX += widthPt + COLUMN_GAP_PT
    return { text, font, options, x, heightPt: document.font(font).heightOfString(text, options) }
  })

  const heightPt = Math.max(...placed.map((cell) => cell.heightPt))
  const roomPt = document.page.maxY() - document.y
  const fitsOnAPage = heightPt <= document.page.maxY() - MARGIN_PT
  if (roomPt < (fitsOnAPage ? heightPt : 3 * sizePt)) document.addPage()

  const top = document.y
  // The tallest goes last, since it alone may turn the page and decides where the next row starts.
  for (const { text, font, options, x } of placed.toSorted((a, b) => a.heightPt - b.heightPt)) {
    document.font(font).text(text, x, top, options)
  }
  document.y += ROW_GAP_PT
}

const fullWidth = (text: string, font: Cell['font']): Cell[] => [{ text, font, widthPt: WIDTH_PT }]

const amountCells = ({ label, amount }: SlipAmount, font: Cell['font']): Cell[] => [
  { text: label, font, widthPt: WIDTH_PT - AMOUNT_WIDTH_PT - COLUMN_GAP_PT },
  { text: amount, font, widthPt: AMOUNT_WIDTH_PT, align: 'right' },
]

function numberPages(document: Document) {
  const { count } = document.bufferedPageRange()
  if (count === 1) return
  for (let index = 0; index < count; index++) {
    document.switchToPage(index)
    // Writing below the margin would otherwise start another page.
    document.page.margins.bottom = 0
    document.font('regular').fontSize(10)
    document.text(`${index + 1} / ${count}`, MARGIN_PT, document.page.height - 44, { width: WIDTH_PT, align: 'right' })
  }
}

export function drawSlip(document: Document, { office, title, facts, lines = [], total, notes }: Slip): void {
  document.options.size = 'A4'
  document.options.margin = MARGIN_PT
  document.registerFont('regular', fontBytes(regularFont)).registerFont('bold', fontBytes(boldFont)).addPage()

  drawRow(document, fullWidth(office, 'regular'))
  drawRule(document, 1.5)
  document.y += SECTION_GAP_PT
  drawRow(document, fullWidth(title, 'bold'), 22)
  document.y += ROW_GAP_PT

  for (const { label, value } of facts) {
    drawRow(document, [
      { text: label, font: 'regular', widthPt: LABEL_WIDTH_PT },
      { text: value, font: 'bold', widthPt: WIDTH_PT - LABEL_WIDTH_PT - COLUMN_GAP_PT },
    ])
  }

  document.y += SECTION_GAP_PT
  for (const line of lines) {
    drawRow(document, amountCells(line, 'regular'))
    drawRule(document, 0.25)
  }
  if (total) drawRow(document, amountCells(total, 'bold'), 14)
  if (total || lines.length > 0) document.y += SECTION_GAP_PT

  for (const note of notes) drawRow(document, fullWidth(note, 'regular'), 11)
  numberPages(document)
}
