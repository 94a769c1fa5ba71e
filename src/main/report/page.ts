// The report as one page with no script and nothing to fetch, so that it can be sent by email.
import { displayDateTime } from '../../shared/dates'
import { PAYMENT_OUTCOMES } from '../base/audit-events'
import { bars, hourChart, NOTHING, number, percent, sum, type Colour } from './charts'
import type { Figures } from './figures'
import { html, styleSheet, type Markup } from '../base/markup'
import { OUTAGE_CAUSES, type OutageCause } from './outages'
import { PAGE_STYLE } from './page-style'
import { FORMS, HOURS, outageHours, TASKS, titleOf, WORDS } from './tables'
import type { TerminalFigures } from './terminal-figures'

const DAY_MS = 86_400_000
/** A weekend with a holiday can pass without a line in the log. */
const GAP_WORTH_A_WARNING_MS = 5 * DAY_MS
const PAYMENT_COLOURS = {
  paid: 'green',
  accepted: 'teal',
  declined: 'red',
  cancelled: 'grey',
  unknown: 'amber',
} as const
const OUTAGE_COLOURS: Record<OutageCause, Colour> = {
  unreachable: 'amber',
  interrupted: 'red',
  page: 'purple',
  config: 'teal',
  closed: 'blue',
  stopped: 'grey',
}
const GIVING_UP = ['afterFailure', 'walkedAway', 'left'] as const

const total = ({ terminals }: Figures, figureOf: (terminal: TerminalFigures) => number | undefined) =>
  sum(terminals.map((terminal) => figureOf(terminal) ?? 0))

const largestFirst = <Row extends { values: number[] }>(rows: Row[]) =>
  rows.filter(({ values }) => sum(values) > 0).sort((a, b) => sum(b.values) - sum(a.values))

const section = (title: string, explanation: string, content: Markup) =>
  html`<section>
    <h2>${title}</h2>
    <p>${explanation}</p>
    ${content}
  </section>`

function headlines(figures: Figures) {
  const payments = (...outcomes: (typeof PAYMENT_OUTCOMES)[number][]) =>
    total(figures, (terminal) => sum(outcomes.map((outcome) => terminal.payments.get(outcome) ?? 0)))
  const filings = (outcome: 'filed' | 'unknown') =>
    total(figures, (terminal) => sum(FORMS.map((form) => terminal.filings.get(form, outcome))))
  const hours = (causes: readonly OutageCause[]) =>
    total(figures, (terminal) => sum(causes.map((cause) => outageHours(terminal, cause))))
  const paid = payments('paid', 'accepted')
  const cards: [string, number, string][] = [
    ['Vizite', total(figures, ({ visitsByHour }) => sum(visitsByHour)), 'cu sau fără autentificare'],
    ['Solicitări depuse', filings('filed'), `cu rezultat necunoscut: ${number(filings('unknown'))}`],
    ['Plăți reușite', paid, `${percent(paid, payments(...PAYMENT_OUTCOMES))} din cele începute`],
    ['Plăți de verificat', payments('unknown'), 'terminalul nu a aflat rezultatul'],
    [
      'Ore de defecțiune',
      hours(['unreachable', 'interrupted', 'page', 'config']),
      `ore de oprire voită: ${number(hours(['closed', 'stopped']))}`,
    ],
  ]
  return html`<dl>
    ${cards.map(
      ([name, value, note]) =>
        html`<div>
          <dt>${name}</dt>
          <dd>${number(value)}</dd>
          <dd>${note}</dd>
        </div>`,
    )}
  </dl>`
}

function visits(figures: Figures) {
  const used = HOURS.filter((hour) => total(figures, ({ visitsByHour }) => visitsByHour[hour]) > 0)
  const hours = HOURS.filter((hour) => hour >= Math.min(8, ...used) && hour <= Math.max(16, ...used))
  const rows = figures.terminals.map(({ name, visitsByHour }) => ({
    label: name,
    values: hours.map((hour) => visitsByHour[hour] ?? 0),
  }))
  return section(
    'Vizite, pe ore și pe terminale',
    'O vizită începe la prima atingere a terminalului. Orele sunt cele ale României.',
    used.length > 0 ? hourChart(hours, rows) : NOTHING,
  )
}

function filings(figures: Figures) {
  const series = [
    ['filed', 'blue'],
    ['unknown', 'amber'],
    ['not-filed', 'grey'],
  ] as const
  const rows = FORMS.map((form) => ({
    label: titleOf(form),
    values: series.map(([outcome]) => total(figures, (terminal) => terminal.filings.get(form, outcome))),
  }))
  return section(
    'Solicitări, pe tipuri',
    'Un rezultat necunoscut înseamnă că serverul nu a răspuns: solicitarea poate să fi ajuns sau nu.',
    bars(
      'Solicitare',
      series.map(([outcome, colour]) => [WORDS.filing[outcome], colour]),
      largestFirst(rows),
    ),
  )
}

function payments(figures: Figures) {
  const counts = PAYMENT_OUTCOMES.map((outcome) => total(figures, (terminal) => terminal.payments.get(outcome)))
  const rows = PAYMENT_OUTCOMES.map((outcome, at) => ({
    label: WORDS.payment[outcome],
    values: [counts[at] ?? 0],
    more: [percent(counts[at] ?? 0, sum(counts))],
    colour: PAYMENT_COLOURS[outcome],
  }))
  return section(
    'Plăți, după rezultat',
    'Ce știa terminalul la sfârșitul fiecărei plăți. O plată acceptată de bancă nu apărea încă în evidența direcției. Jurnalele nu conțin sume.',
    bars('Rezultat', [['Plăți', 'blue']], rows, ['Din total']),
  )
}

function givingUp(figures: Figures) {
  const rows = TASKS.map((task) => {
    const values = GIVING_UP.map((end) => total(figures, ({ tasks }) => tasks.get(task, end)))
    const begun = sum(values) + total(figures, ({ tasks }) => tasks.get(task, 'finished'))
    return { label: titleOf(task), values, more: [number(begun), percent(sum(values), begun)] }
  })
  const colours = { afterFailure: 'red', walkedAway: 'amber', left: 'grey' } as const
  return section(
    'Unde renunță oamenii',
    'Vizite în care cineva a început o operațiune și nu a terminat-o. Cine a deschis un formular doar ca să îl citească este numărat și el.',
    bars(
      'Operațiune',
      GIVING_UP.map((end) => [WORDS.taskEnd[end], colours[end]]),
      largestFirst(rows),
      ['Au început', 'Au renunțat'],
    ),
  )
}

function outages(figures: Figures) {
  const rows = figures.terminals.map((terminal) => ({
    label: terminal.name,
    values: OUTAGE_CAUSES.map((cause) => outageHours(terminal, cause)),
  }))
  return section(
    'Timp în afara serviciului',
    'În ore, inclusiv noaptea și în zilele libere. Terminalele care au fost tot timpul în serviciu nu apar.',
    bars(
      'Terminal',
      OUTAGE_CAUSES.map((cause) => [WORDS.outage[cause], OUTAGE_COLOURS[cause]]),
      largestFirst(rows),
    ),
  )
}

function sources({ terminals, fileCount, damagedLines, droppedIntervals }: Figures) {
  const when = (atMs: number) => displayDateTime(new Date(atMs).toISOString())
  const line = ({ name, firstAtMs, lastAtMs, outages: { reason, interruptions } }: TerminalFigures) =>
    html`<tr>
      <th scope="row">${name}</th>
      <td>${when(firstAtMs)}</td>
      <td>${when(lastAtMs)}</td>
      <td>${reason ? WORDS.outage[reason] : 'În serviciu'}</td>
      <td>${number(interruptions)}</td>
    </tr>`
  const headings = ['Terminal', 'Jurnal de la', 'Până la', 'Starea la sfârșitul jurnalului', 'Opriri bruște']
  return section(
    'Pe ce se bazează raportul',
    `Fișiere citite: ${number(fileCount)}. Rânduri deteriorate, lăsate deoparte: ${number(damagedLines)}. Intervale în afara serviciului lăsate deoparte, pentru că ceasul terminalului a fost greșit: ${number(droppedIntervals)}. Timpul de după ultimul rând al unui jurnal nu este numărat. Jurnalele primei versiuni a aplicației nu spun ce formular a fost deschis sau depus, nici cât a durat o oprire bruscă.`,
    html`<table>
      <thead>
        <tr>
          ${headings.map((name) => html`<th scope="col">${name}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${terminals.map(line)}
      </tbody>
    </table>`,
  )
}

export function reportPage(figures: Figures): string {
  const { period, terminals } = figures
  const title = `Activitatea terminalelor, ${period.title}`
  const partial = terminals.filter(
    ({ firstAtMs, lastAtMs }) =>
      Math.max(firstAtMs - period.fromMs, period.untilMs - lastAtMs) > GAP_WORTH_A_WARNING_MS,
  )
  return html`<!doctype html>
    <html lang="ro">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
        <title>${title}</title>
        ${styleSheet(PAGE_STYLE)}
      </head>
      <body>
        <main>
          <h1>${title}</h1>
          <p>Terminale: ${number(terminals.length)}. Cifrele vin din jurnalele lor, care nu conțin date personale.</p>
          ${partial.length > 0 && html`<p class="warning">Terminale ale căror jurnale nu acoperă toată perioada: ${number(partial.length)}. Ultimul tabel arată ce acoperă fiecare.</p>`}${[headlines, visits, filings, payments, givingUp, outages, sources].map((part) => part(figures))}
        </main>
      </body>
    </html>`.text
}
