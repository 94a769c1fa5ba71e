/**
 * A word, a run of spaces, or a piece of a word that is longer than any line. Measuring never sees more than one such
 * piece, so the work grows only in step with the text. pdfkit's own wrapping measures the whole rest of a long word
 * again for every line.
 */
const PIECES = / +|[^ ]{1,120}/gu

/** Breaks text into lines no wider than `maxWidth`: at spaces, and inside a word only when it fits on no line. */
export function wrapText(text: string, maxWidth: number, widthOf: (text: string) => number): string[] {
  const lines: string[] = []
  let line = ''
  let usedWidth = 0

  function endLine() {
    lines.push(line.trimEnd())
    line = ''
    usedWidth = 0
  }

  /** A font spaces some pairs of letters differently, so a letter's width depends on the one before it. */
  const widthAfter = (letter: string, before = '') => widthOf(before + letter) - widthOf(before)

  function add(piece: string, width = widthOf(piece)): void {
    const letters = width > maxWidth ? [...piece] : []
    if (letters.length > 1) return letters.forEach((letter, at) => add(letter, widthAfter(letter, letters[at - 1])))
    if (line !== '' && usedWidth + width > maxWidth) endLine()
    if (line === '' && piece === ' ') return
    line += piece
    usedWidth += width
  }

  for (const paragraph of text.split('\n')) {
    for (const [piece] of paragraph.matchAll(PIECES)) add(piece.startsWith(' ') ? ' ' : piece)
    endLine()
  }
  return lines
}
