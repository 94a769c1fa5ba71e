import type { PrintMedium } from '../../shared/print-media'
import { qrCodeOf } from '../../shared/qr-code'
import type { Result } from '../../shared/result'
import { html } from '../base/markup'
import type { PrintJob } from '../devices/printer'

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
  /** A QR code, and what it is for. */
  code?: { address: string; text: string }
  notes: string[]
  /** It says nothing of any person, as with a page of the guide. */
  isPublic?: true
}

/** A slip's words, without its QR code. */
export const linesOf = ({ office, title, facts, lists = [], lines = [], total, notes }: Slip) => [
  `${title}, ${office}`,
  ...facts.flatMap(({ label, value }) => (value ? `${label}: ${value}` : [])),
  ...lists.flatMap((list) => (list.items.length > 0 ? `${list.title}: ${list.items.join('; ')}` : [])),
  ...[...lines, ...(total ? [total] : [])].map(({ label, amount }) => `${label}: ${amount}`),
  ...notes,
]

/** Makes a slip into a PDF for the given medium. */
export type RenderSlip = (slip: Slip, medium: PrintMedium, signal?: AbortSignal) => Promise<Result<PrintJob>>

const pair = (kind: string, label: string, value: string) =>
  html`<dl class="${kind}">
    <dt>${label}</dt>
    <dd>${value}</dd>
  </dl>`

function list({ title, items, numbered }: NonNullable<Slip['lists']>[number]) {
  const item = (text: string, index: number) => pair('item', numbered ? `${index + 1}.` : '•', text)
  return html`<section>
    <h2>${title}</h2>
    ${items.map(item)}
  </section>`
}

function qrCode({ address, text }: NonNullable<Slip['code']>) {
  const { viewBox, path } = qrCodeOf(address)
  return html`<section class="code">
    <svg viewBox="${viewBox}" shape-rendering="crispEdges"><path d="${path}" /></svg>
    <p>${text}</p>
  </section>`
}

/** The body of a slip's page. `slip.css` lays it out. */
export const slipMarkup = ({ office, title, facts, lists = [], lines = [], total, code, notes }: Slip) =>
  html`<header>${office}</header>
    <h1>${title}</h1>
    ${facts.map(({ label, value }) => value !== '' && pair('fact', label, value))}
    ${lists.filter(({ items }) => items.length > 0).map(list)}
    <section>
      ${lines.map(({ label, amount }) => pair('amount', label, amount))}
      ${total !== undefined && pair('amount total', total.label, total.amount)}
    </section>
    ${code !== undefined && qrCode(code)} ${notes.map((note) => html`<p>${note}</p>`)}`
