// A counter's forms on one page.
import { accounts } from 'dgitl-kiosk/testing/sandbox'
import { expect, test } from 'vitest'
import { useSandbox } from '../support/main.js'
import { openPortal } from './support/portal.js'
import {
  choose,
  closeAlert,
  errorSummary,
  field,
  fill,
  heading,
  mainText,
  press,
  stopsShowing,
  submit,
} from './support/steps.js'

const sandbox = useSandbox()
const ONE_PAGE = /^Totul pe o pagină/
const openForm = (id, mode) =>
  openPortal(sandbox, `/dgitl-add-solicitare/${id}`, { account: accounts.debtor, terminal: { mode } })

test('an answer adds and drops topics further down, and the checks cover them all', async () => {
  await openForm(2, 'counter')
  await press(ONE_PAGE)
  await heading('Actul de dobândire')
  expect(mainText()).not.toContain('Coproprietarii')
  await choose('Coproprietar')
  await heading('Coproprietarii')
  await submit()
  expect(await errorSummary()).toHaveTextContent(/Nume sau denumirea firmei.*Numărul actului/)

  await fill({ 'Nume sau denumirea firmei': 'Dumitrescu' })
  await choose(document.querySelector('input[type="radio"]').labels[0].textContent)
  await closeAlert('Coproprietarii', 'Da, șterge')
  await stopsShowing('Coproprietarii')
})

test('switching keeps what was typed, either way', async () => {
  await openForm(4, 'counter')
  await fill({ Marca: 'Aro' })
  await press(ONE_PAGE)
  await heading('Actele atașate')
  await fill({ 'Seria de șasiu': 'UU1LSDAEH12345678' })
  await press(/^Pas cu pas/)
  await stopsShowing('Actele atașate')
  expect(await field('Marca')).toHaveValue('Aro')
  expect(await field('Seria de șasiu')).toHaveValue('UU1LSDAEH12345678')
})

test('a kiosk has no such switch', async () => {
  await openForm(4, 'kiosk')
  await field('Marca')
  expect(mainText()).not.toContain('Totul pe o pagină')
})
