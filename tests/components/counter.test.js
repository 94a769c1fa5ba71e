// The clerk's page while the citizen has a display, against the real gate and sandbox.
import { fireEvent, screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { startCounter } from '../support/citizen-side.js'
import { useSandbox } from '../support/main.js'
import { accounts } from 'dgitl-kiosk/testing/sandbox'
import { renderApp } from './support/render.js'
import { choose, closeAlert, field, fill, heading, press, shows, stopsShowing, submit } from './support/steps.js'

const sandbox = useSandbox()
const { debtor, enrolled } = accounts
const CHOSEN = { password: 'Alta-parola-7', confirmation: 'Alta-parola-7' }

async function openCounter(route, account) {
  const main = await startCounter(sandbox)
  if (account) await main.signIn(account)
  main.plugIn()
  const state = () => main.citizenSide.stateOf(main.visits.current)
  const answers = { 'payments.stop': (input) => main.call('payments.stop', input) }
  const { bridge } = await renderApp(route, { main, answers, terminal: { mode: 'counter' }, counter: state() })
  main.citizenSide.on('changed', () => bridge.emit('counter.changed', state()))
  return { ...main, bridge }
}

const secretFields = () => document.querySelectorAll('input[data-secret], input[name="code"], input[name="pin"]')

test('the clerk sees the wait and how it ended, and can cancel it', async () => {
  const counter = await openCounter('/auth/login')
  expect(secretFields()).toHaveLength(0)
  await fill({ 'CNP sau CUI': debtor.identifier })
  await submit()
  await heading('Cetățeanul scrie pe ecranul lui')
  fireEvent.click(screen.getByText('Anulează pasul'), { detail: 1 })
  await stopsShowing('Anulează pasul')

  await submit()
  await counter.answer(null)
  await closeAlert('Cetățeanul a renunțat')
  await submit()
  await counter.answer({ currentPassword: debtor.password })
  await shows(`Cont deschis: ${debtor.lastName}`)
})

test('the field comes back while the display is missing, and is emptied when the display returns', async () => {
  const counter = await openCounter('/auth/login')
  counter.unplug()
  await shows('Ecranul cetățeanului nu merge')
  await fill({ 'CNP sau CUI': debtor.identifier })
  await submit()
  await shows('Câmp obligatoriu')
  await fill({ Parolă: 'half-typ' })
  counter.plugIn()
  await stopsShowing('Ecranul cetățeanului nu merge')
  await submit()
  await counter.answer({ currentPassword: debtor.password })
  await shows('Cont deschis')
  expect(counter.bridge['session.signIn'].mock.calls).toMatchObject([[{ password: '' }]])
})

test('an account is activated with no PIN, password, consent or code on this page', async () => {
  const counter = await openCounter('/auth/inregistrare')
  async function citizenGives(answer) {
    expect(secretFields()).toHaveLength(0)
    expect(document.querySelector('[type="checkbox"]')).toBeNull()
    await submit()
    await counter.answer(answer)
  }
  await fill({ 'CNP sau CUI': enrolled.identifier })
  await citizenGives({ pin: enrolled.pin })
  await field('Prenume')
  await submit()
  await shows('Cetățeanul citește și bifează')
  await citizenGives({ ...CHOSEN, termsAccepted: true })
  await shows('Retrimite SMS')
  await citizenGives({ code: await sandbox.lastCode() })
  await expect.poll(() => counter.view()).toEqual({ kind: 'done', purpose: 'code' })
})

test('a wrong current password is told to the clerk, who can try again', async () => {
  const counter = await openCounter('/setari', debtor)
  await press('Schimbă parola')
  await submit()
  await counter.answer({ ...CHOSEN, currentPassword: 'not-the-one' })
  await shows('Parola nu este corectă.')
  await submit()
  await counter.answer({ ...CHOSEN, currentPassword: debtor.password })
  await shows('Parola a fost schimbată')
})

test("a saved card's password is the citizen's to type", async () => {
  const counter = await openCounter('/plati', debtor)
  await press('Continuă spre plată')
  await choose(/Cu cardul salvat/)
  expect(secretFields()).toHaveLength(0)
  await submit()
  await counter.answer({ currentPassword: debtor.password })
  await heading('Plata a fost efectuată')
  expect(counter.view().kind).toBe('payment')
  await press('Înapoi la plăți')
  await expect.poll(counter.view).toEqual({ kind: 'welcome' })
})

test.each([
  ['opens another screen', () => press('Plătește taxe și impozite')],
  ['types on the same one', () => press('Modifică datele').then(() => fill({ Prenume: 'Ion' }))],
])("a result leaves the citizen's display when the clerk %s", async (_how, moveOn) => {
  const counter = await openCounter('/setari', debtor)
  await heading('Datele contului')
  counter.citizenSide.show(counter.visits.current, { kind: 'done', purpose: 'file' })
  await moveOn()
  await expect.poll(counter.view).toEqual({ kind: 'welcome' })
})

test("the clerk is asked before a move cuts off the citizen's payment, and the citizen reads who stopped it", async () => {
  const counter = await openCounter('/plati', debtor)
  await press('Continuă spre plată')
  await choose(/^Cu un card nou/)
  await submit()
  await counter.answer({})
  await heading(/^Cetățeanul plătește/)
  for (const way of ['Setări', 'Deconectare']) {
    await press(way)
    await closeAlert('Opriți plata cetățeanului?', 'Așteaptă plata')
  }
  expect(counter.opened).toMatchObject([{ isOpen: true }])

  await press('Setări')
  await closeAlert('Opriți plata cetățeanului?', 'Oprește plata')
  const stage = { outcome: { kind: 'cancelled', cause: 'clerk-stopped' } }
  await expect.poll(counter.view).toMatchObject({ payment: { stage }, hasClerkLeft: true })
})
