// CSV as Excel reads it with Romanian settings: a byte-order mark, semicolons, and a comma for decimals.
import type { Figures } from './figures'
import { rowsOf } from './tables'

const HEADER = ['Terminal', 'Indicator', 'Categorie', 'Detaliu', 'Valoare']
const NUMBER = new Intl.NumberFormat('ro', { useGrouping: false, maximumFractionDigits: 4 })
/** A spreadsheet runs text that starts with one of these. With other settings it also splits a cell at a comma. */
const FORMULA_START = /(^|[,;])(?=[\s"]*[=+\-@＝＋－＠])/g

function cell(value: string | number) {
  if (typeof value === 'number') return NUMBER.format(value)
  const text = value.replace(/[\p{Cc}\p{Cf}]/gu, ' ').replace(FORMULA_START, "$1'")
  return /[";,]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text
}

/** One figure a row, ready for a pivot table. */
export function reportCsv({ terminals }: Figures): string {
  const rows = terminals.flatMap((terminal) => rowsOf(terminal).map((row) => [terminal.name, ...row]))
  return `\ufeff${[HEADER, ...rows].map((row) => `${row.map(cell).join(';')}\r\n`).join('')}`
}
