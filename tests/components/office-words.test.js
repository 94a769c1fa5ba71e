import { render } from '@testing-library/react'
import { createElement } from 'react'
import { expect, test } from 'vitest'
import { RichText } from '../../src/renderer/ui/RichText.tsx'
import { ok } from '../../src/shared/result.ts'
import { PERSON, renderApp } from './support/render.js'
import { field, mainText } from './support/steps.js'

const drawn = (html) => render(createElement(RichText, { html })).container.firstChild

test.each([
  'Scrieți la <taxe@primaria.example> până la 5 mai. Suma <b 100 lei rămâne datorată.',
  'Vedeți <https://primaria.example/acte?an=2026&copy=1&reg_numar=7>.',
  'Completați <nume-prenume>, <data> și <CNP> <a se vedea anexa>.',
  'Dacă a <b sau c> d, iar x<y și y>z, plătiți <100 lei.',
  'Urgent <!> sau nu <?>, </ și <!-- restul',
  'Ion&notarul <i',
])('text that is no markup stays text, alone or among tags: %s', (text) => {
  expect(drawn(text).textContent).toBe(text)
  const amongTags = drawn(`<p><b>Atenție:</b> ${text}</p><p><b>Gata</b></p>`)
  expect([...amongTags.children].map(({ textContent }) => textContent)).toEqual([`Atenție: ${text}`, 'Gata'])
})

test.each([
  ['La <taxe@primaria.example>\r\npână mâine', 'La &lt;taxe@primaria.example&gt;<br>până mâine'],
  ['<P class=Normal>Unu\n<B>doi<o:p></o:p><!-- notă --><BR/>&lt;3', '<p>Unu\n<b>doi<br>&lt;3</b></p>'],
  ['<h1>Titlu</h1><a href="https://a.example/?a>b">aici</a><img src=x onerror=f()>', '<h3>Titlu</h3>aici'],
  ['<table border><tr><td nowrap>1</td></tr></table>', '<table><tbody><tr><td>1</td></tr></tbody></table>'],
  ['Text<script>f()</script><style>p {}</style>', 'Text'],
])('markup keeps its formatting and nothing else: %s', (html, expected) => {
  expect(drawn(html).innerHTML).toBe(expected)
})

test.each([
  ['Eliberat', 'office', /Ultimul mesaj.*Al doilea.*Trimite mesajul.*Istoric.*Primul/s],
  ['Nesoluționată - lipsă acte', 'office', /Ultimul mesaj.*Al doilea.*Trimite mesajul.*Istoric.*Primul/s],
  ['Necesită completări', 'citizen', /^(?!.*Ultimul mesaj).*Istoric.*Primul.*Al doilea.*Trimite mesajul/s],
])('a request that is "%s", where the %s wrote last', async (status, from, order) => {
  const message = (author, html) => ({ from: author, html, sent: '', documents: [] })
  const thread = { id: '7', number: '7', subject: 'Solicitare', status, statusBackground: '', statusForeground: '' }
  const messages = [message('office', 'Primul?'), message(from, 'Al doilea')]
  await renderApp('/dgitl-view-solicitare/7', {
    citizen: PERSON,
    answers: {
      'announcements.list': ok([]),
      'requests.recent': ok([]),
      'requests.open': ok({ ...thread, created: '', updated: '', applicant: '', messages }),
    },
  })
  await field('Mesaj')
  expect(mainText()).toMatch(order)
  expect(mainText()).not.toContain('așteaptă')
})
