import { html, raw } from 'hono/html'
import { money } from '../format'
import type { Card, PaymentLink } from '../store/records'
import { totalBani } from './ledger'
import { TEST_CARDS, type TypedCard } from './test-cards'

const STYLE = `
  * { box-sizing: border-box }
  body { margin: 0; padding: 20px; background: #eef2f7; color: #14202e; font: 20px/1.35 system-ui, sans-serif }
  main { max-width: 1000px; margin: auto; padding: 24px 32px; border-radius: 12px; background: #fff }
  h1 { margin: 0 0 16px; font-size: 30px }
  h2 { margin: 0; font-size: 22px }
  .columns { display: flex; flex-wrap: wrap; gap: 16px 32px; align-items: start }
  .columns > * { flex: 1 1 340px }
  form .columns > * { flex-basis: 140px }
  label { display: block; margin-bottom: 4px; font-weight: 600 }
  input { width: 100%; height: 60px; margin-bottom: 16px; padding: 0 14px; border: 2px solid #56657a;
    border-radius: 8px; font: inherit; font-size: 26px }
  input[aria-invalid=true] { border-color: #b3261e }
  :focus-visible { outline: 4px solid #0b57d0; outline-offset: 2px }
  button, a { display: block; width: 100%; padding: 16px; border: 2px solid #0b4a9e; border-radius: 8px;
    background: #0b4a9e; color: #fff; font: inherit; font-size: 22px; font-weight: 600; text-align: center;
    text-decoration: none; cursor: pointer }
  a, .secondary { background: #fff; color: #0b4a9e }
  aside { padding: 16px 20px; border-radius: 8px; background: #fff6dc; font-size: 18px }
  aside p, dt { margin: 8px 0 0 }
  dl, dd { margin: 0 }
  dd { font-size: 22px; font-weight: 700; font-variant-numeric: tabular-nums }
  [role=alert] { margin: 0 0 16px; padding: 12px 16px; border-left: 6px solid #b3261e; background: #fdeceb }`

const page = (title: string, content: unknown) =>
  html`<!doctype html>
    <html lang="ro">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <link rel="icon" href="data:," />
        <title>${title}</title>
        ${raw(`<style>${STYLE}</style>`)}
      </head>
      <body>
        <main>
          <h1>${title}</h1>
          ${content}
        </main>
      </body>
    </html>`

export const noticePage = (title: string, text: string) => page(title, html`<p>${text}</p>`)

/** Asks for the payment's status once it has loaded, and goes on to the failure page unless it is paid. */
export const checkingPage = () =>
  page(
    'Verificăm plata',
    raw(`<script>
      setTimeout(async () => {
        const { paid } = await (await fetch('/payment-status' + location.search)).json()
        if (paid) document.querySelector('h1').textContent = 'Plata a reușit'
        else location.replace('/fail-bt-payment')
      }, 500)
    </script>`),
  )

// At the end of a field, an on-screen keyboard's Backspace can undo the mistake.
const FOCUS_AT_END = raw('autofocus onfocus="this.onfocus = null; this.selectionStart = this.value.length"')

interface Mistake {
  typed: TypedCard
  field: keyof TypedCard
  problem: string
}

export function cardPage(link: PaymentLink, mistake?: Mistake) {
  const input = (name: keyof TypedCard, label: string) =>
    html`<div>
      <label for="${name}">${label}</label>
      <input
        id="${name}"
        name="${name}"
        inputmode="numeric"
        autocomplete="off"
        value="${mistake?.typed[name]}"
        aria-invalid="${String(mistake?.field === name)}"
        ${(mistake?.field ?? 'number') === name ? FOCUS_AT_END : ''}
      />
    </div>`
  const cards = TEST_CARDS.map(
    ({ label, number }) =>
      html`<dt>${label}</dt>
        <dd>${number.replace(/\d{4}(?=\d)/g, '$& ')}</dd>`,
  )

  return page(
    `Plată cu cardul: ${money(totalBani(link.order))}`,
    html`<div class="columns">
      <form method="post">
        ${mistake && html`<p role="alert">${mistake.problem}</p>`} ${input('number', 'Număr card')}
        <div class="columns">${input('expiry', 'Expirare (LL/AA)')} ${input('cvv', 'CVV')}</div>
        <div class="columns">
          <button type="submit">Plătește</button>
          <a href="/pay/${link.secret}/cancel">Renunță</a>
        </div>
      </form>
      <aside>
        <h2>Carduri de test</h2>
        <p>Nu se încasează bani. Folosiți orice dată viitoare și orice cod din 3 cifre.</p>
        <dl>${cards}</dl>
      </aside>
    </div>`,
  )
}

export const bankPage = (link: PaymentLink, card: Card) =>
  page(
    'Banca de test: 3-D Secure',
    html`<p>Aprobați plata de <strong>${money(totalBani(link.order))}</strong> cu cardul ${card.mcard}?</p>
      <form method="post" class="columns">
        <button type="submit" name="answer" value="confirm">Confirmă plata</button>
        <button type="submit" name="answer" value="refuse" class="secondary">Refuză</button>
      </form>`,
  )
