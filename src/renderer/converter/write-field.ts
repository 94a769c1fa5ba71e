// Many programs store a field's value and leave its drawing to the reader. This draws it, so that all of it shows.
import fontkit from '@cantoo/fontkit'
import { breakTextIntoLines, popGraphicsState, pushGraphicsState, rgb, rotateDegrees, translate } from '@cantoo/pdf-lib'
import type { PDFDocument, PDFFont, PDFPage } from '@cantoo/pdf-lib'
import fontUrl from 'pdfjs-dist/standard_fonts/LiberationSans-Regular.ttf?url'
import { z } from 'zod'
import type { Size } from './canvas'
import { annotationsShownOn } from './decode-pdf'

const USUAL_SIZE_PT = 12
/** What does not fit at this size runs over the field's edge. */
const LEAST_SIZE_PT = 4
const PADDING_PT = 2
const LINE_HEIGHT = 1.15
/** From the top of a line to its baseline, as a share of the font's size. */
const ASCENT = 0.92

const colour = z
  .instanceof(Uint8ClampedArray)
  .transform(([red = 0, green = 0, blue = 0]) => rgb(red / 255, green / 255, blue / 255))
  .optional()
  .catch(undefined)
const flag = z.boolean().catch(false)
const number = z.number().catch(0)

/** As pdf.js describes a widget. */
const shownField = z.object({
  id: z.string(),
  fieldType: z.enum(['Tx', 'Ch', 'Btn']),
  rect: z.tuple([z.number(), z.number(), z.number(), z.number()]),
  rotation: number,
  fieldValue: z.union([z.string().transform((value) => [value]), z.array(z.string())]).catch([]),
  options: z.array(z.object({ exportValue: z.string(), displayValue: z.string() })).catch([]),
  buttonValue: z.string().optional().catch(undefined),
  checkBox: flag,
  password: flag,
  multiLine: flag,
  comb: flag,
  maxLen: number,
  textAlignment: number,
  defaultAppearanceData: z.object({ fontSize: number, fontColor: colour }),
  backgroundColor: colour,
  borderColor: colour,
})
type Field = z.infer<typeof shownField>

function textOf({ fieldType, fieldValue, options, password, checkBox, buttonValue }: Field) {
  if (fieldType === 'Btn') {
    const isChosen = fieldValue.some((value) => value !== 'Off' && (checkBox || value === buttonValue))
    return isChosen ? 'X' : ''
  }
  const shown = fieldValue.map((value) => options.find((option) => option.exportValue === value)?.displayValue ?? value)
  return password ? '' : shown.join(', ').normalize().trimEnd()
}

/** At the field's own size of letters, or else at the largest at which nothing is cut. */
function fitLines(text: string, field: Field, font: PDFFont, { width, height }: Size) {
  const room = width - 2 * PADDING_PT
  for (let size = field.defaultAppearanceData.fontSize || USUAL_SIZE_PT; ; size *= 0.95) {
    const widthOf = (line: string) => font.widthOfTextAtSize(line.trimEnd(), size)
    const lines = field.multiLine
      ? breakTextIntoLines(text, [' '], room, (word) => font.widthOfTextAtSize(word, size))
      : [text.replace(/\s/g, ' ')]
    const fits = lines.length * size * LINE_HEIGHT <= height && lines.every((line) => widthOf(line) <= room)
    if (fits || size <= LEAST_SIZE_PT) return { lines, size, widthOf }
  }
}

function writeText(page: PDFPage, text: string, field: Field, font: PDFFont, box: Size) {
  const { lines, size, widthOf } = fitLines(text, field, font, box)
  const style = { font, size, color: field.defaultAppearanceData.fontColor }
  const spare = Math.max(0, box.height - lines.length * size * LINE_HEIGHT)
  const firstY = box.height - (field.multiLine ? Math.min(PADDING_PT, spare / 2) : spare / 2) - ASCENT * size

  if (field.comb && text.length <= field.maxLen) {
    for (const [at, letter] of [...text].entries()) {
      page.drawText(letter, { ...style, x: ((at + 0.5) * box.width) / field.maxLen - widthOf(letter) / 2, y: firstY })
    }
    return
  }
  // 0 is left, 1 the middle and 2 right.
  const alignment = field.fieldType === 'Btn' ? 1 : field.textAlignment
  for (const [at, line] of lines.entries()) {
    const x = PADDING_PT + (Math.max(0, box.width - 2 * PADDING_PT - widthOf(line)) * alignment) / 2
    page.drawText(line, { ...style, x, y: firstY - at * size * LINE_HEIGHT })
  }
}

function write(page: PDFPage, field: Field, font: PDFFont) {
  const { rect, rotation, backgroundColor, borderColor } = field
  const [width, height] = [rect[2] - rect[0], rect[3] - rect[1]]
  const box = rotation % 180 === 0 ? { width, height } : { width: height, height: width }
  page.pushOperators(
    pushGraphicsState(),
    translate(rect[0] + width / 2, rect[1] + height / 2),
    rotateDegrees(rotation),
    translate(-box.width / 2, -box.height / 2),
  )
  if (backgroundColor) page.drawRectangle({ x: 0, y: 0, ...box, color: backgroundColor })
  if (borderColor) page.drawRectangle({ x: 0, y: 0, ...box, borderColor, borderWidth: 1 })
  const text = textOf(field)
  if (text !== '') writeText(page, text, field, font, box)
  page.pushOperators(popGraphicsState())
}

const fonts = new WeakMap<PDFDocument, PDFFont>()

/** The fonts that every reader has lack ă, ș and ț. This one has Helvetica's widths. */
async function fontIn(pdf: PDFDocument) {
  pdf.registerFontkit(fontkit)
  const font = fonts.get(pdf) ?? (await pdf.embedFont(await (await fetch(fontUrl)).bytes(), { subset: true }))
  fonts.set(pdf, font)
  return font
}

/**
 * For each field of a page, by pdf.js's id, a function that draws it. It answers false if the drawing that the file
 * stores is the better one: a button's, or one in an alphabet that our font lacks.
 */
export async function fieldWriters(page: PDFPage, bytes: Uint8Array, index: number) {
  const font = await fontIn(page.doc)
  const known = new Set(font.getCharacterSet().map((code) => String.fromCodePoint(code)))
  const canWrite = (field: Field) => [...textOf(field).replace(/\s/g, '')].every((letter) => known.has(letter))

  const writerOf = (field: Field) => (hasStoredDrawing: boolean) => {
    if (hasStoredDrawing && (field.fieldType === 'Btn' || !canWrite(field))) return false
    write(page, field, font)
    return true
  }
  const fields = (await annotationsShownOn(bytes, index)).flatMap((each) => shownField.safeParse(each).data ?? [])
  return new Map(fields.map((field) => [field.id, writerOf(field)]))
}
