// Charts made of tables and boxes. They need no script, they print, and a screen reader gets every number.
import { html, type Markup } from '../base/markup'

const NUMBER = new Intl.NumberFormat('ro', { maximumFractionDigits: 1 })
export const number = (value: number) => (value > 0 && value < 0.05 ? '<0,1' : NUMBER.format(value))
export const percent = (part: number, whole: number) => (whole > 0 ? `${number((100 * part) / whole)}%` : '–')
export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0)
const share = (value: number, largest: number) => (largest > 0 ? (100 * value) / largest : 0).toFixed(1)
const cell = (value: number) => (value > 0 ? html`<td>${number(value)}</td>` : html`<td class="zero">–</td>`)

export type Colour = 'blue' | 'green' | 'teal' | 'amber' | 'red' | 'purple' | 'grey'
export const NOTHING = html`<p class="nothing">Jurnalele nu arată nimic în această perioadă.</p>`

export interface BarRow {
  label: string
  /** One for each series. */
  values: number[]
  /** One for each further column. */
  more?: string[]
  /** In place of the series' colour. */
  colour?: Colour
}

/** A row for each thing, with one bar made of the series, and their numbers beside it. */
export function bars(
  rowsHeading: string,
  series: [string, Colour][],
  rows: BarRow[],
  moreColumns: string[] = [],
): Markup {
  if (!rows.some(({ values }) => sum(values) > 0)) return NOTHING
  const largest = Math.max(...rows.map(({ values }) => sum(values)))
  const heading = ([name, colour]: [string, Colour]) =>
    html`<th scope="col">${series.length > 1 && html`<i class="key ${colour}"></i>`}${name}</th>`
  const piece = (value: number, colour = '') =>
    value > 0 && html`<i class="${colour}" style="width:${share(value, largest)}%"></i>`
  const line = ({ label, values, more = [], colour }: BarRow) =>
    html`<tr>
      <th scope="row">${label}</th>
      <td class="bar"><div>${values.map((value, at) => piece(value, colour ?? series[at]?.[1]))}</div></td>
      ${values.map(cell)}${more.map((text) => html`<td>${text}</td>`)}
    </tr>`
  return html`<table class="bars">
    <thead>
      <tr>
        <th scope="col">${rowsHeading}</th>
        <td></td>
        ${series.map(heading)}${moreColumns.map((name) => html`<th scope="col">${name}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${rows.map(line)}
    </tbody>
  </table>`
}

/** A column for each hour over a grid of terminals and hours, which is darker where there were more visits. */
export function hourChart(hours: number[], rows: { label: string; values: number[] }[]): Markup {
  const totals = hours.map((_, at) => sum(rows.map(({ values }) => values[at] ?? 0)))
  const busiest = Math.max(...rows.map(({ values }) => Math.max(...values)))
  const column = (total: number) =>
    html`<td>
      ${total > 0 && number(total)}<i
        class="blue"
        style="height:calc(${share(total, Math.max(...totals))} * 1.3px)"
      ></i>
    </td>`
  const shaded = (value: number) =>
    value > 0 ? html`<td style="--heat:${share(value, busiest)}%">${number(value)}</td>` : cell(0)
  const line = ({ label, values }: (typeof rows)[number]) =>
    html`<tr>
      <th scope="row">${label}</th>
      ${values.map(shaded)}
      <td class="total">${number(sum(values))}</td>
    </tr>`
  return html`<table class="hours">
    <thead>
      <tr class="columns">
        <th scope="row">Toate terminalele</th>
        ${totals.map(column)}
        <td class="total">${number(sum(totals))}</td>
      </tr>
      <tr>
        <th scope="col">Ora</th>
        ${hours.map((hour) => html`<th scope="col">${hour}</th>`)}
        <th scope="col">Total</th>
      </tr>
    </thead>
    <tbody>
      ${rows.map(line)}
    </tbody>
  </table>`
}
