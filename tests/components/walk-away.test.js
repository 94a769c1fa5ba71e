// A seeded walk over the public screens, on the real gate and the sandbox. A visitor types marked data, wanders, and
// presses a control that erases or finishes. The next person then looks everywhere for it.
import { act, cleanup, fireEvent, waitFor } from '@testing-library/react'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { useSandbox } from '../support/main.js'
import { newcomers } from '../support/newcomers.js'
import { accounts } from 'dgitl-kiosk/testing/sandbox'
import { openPortal } from './support/portal.js'
import { renderApp } from './support/render.js'
import {
  attach,
  choose,
  closeAlert,
  control,
  enterCode,
  field,
  fill,
  goTo,
  heading,
  pageText,
  press,
  shows,
  signIn,
  stopsShowing,
  submit,
} from './support/steps.js'

const SEEDS = [1, 2, 3, 4, 5]
const MOVES = 6
const { debtor, enrolled } = accounts
const { person } = newcomers
const [MARK, EMAIL, PASSWORD] = ['Marcaj', 'marcaj@example.com', 'Marcaj-secret-1']
const MARKERS = [MARK, EMAIL, ...[debtor, enrolled, person].flatMap((who) => [who.identifier, who.email, who.lastName])]

const ERASES = /^(Începe de la capăt|Da, șterge|Da, ies|Am terminat)$/
/** The public pages that start from what was typed on another, by a field of each. */
const PAGES = {
  '/pages/login-boxed': 'Email',
  '/pages/forgot-password': 'Email',
  '/pages/register-boxed': 'Nume de utilizator',
  '/auth/recuperare-parola': 'CNP sau CUI',
  '/auth/inregistrare': 'PIN',
  '/auth/register': 'CNP sau CUI',
  '/auth/login': 'Parolă',
}

const sandbox = useSandbox()
const usable = (selector) => [...document.querySelectorAll(selector)].filter((found) => !found.closest('[inert]'))
const nameOf = (element) => element.getAttribute('aria-label') ?? element.textContent.trim()
const controls = () => usable('main :is(a, button), header button, [role$="dialog"] button')
const click = (element) => act(async () => fireEvent.click(element, { detail: 1 }))

function markersOnPage() {
  const all = [pageText(), ...[...document.querySelectorAll('input, textarea')].map(({ value }) => value)].join()
  return MARKERS.filter((marker) => marker && all.includes(marker))
}

async function open(route) {
  await goTo(route)
  await waitFor(() => expect(usable('main h1')).toHaveLength(1))
  if (PAGES[route]) await field(PAGES[route])
}

async function writeToSupport() {
  await fill({ 'CNP sau CUI': debtor.identifier, Parolă: PASSWORD })
  await press('Suport online')
  await press('Completează solicitarea online')
  await fill({ Nume: MARK, Prenume: MARK, Telefon: person.phone, Email: EMAIL, Observații: MARK })
}

async function recoverUpToPassword() {
  await open('/auth/recuperare-parola')
  await fill({ Email: debtor.email, 'CNP sau CUI': debtor.identifier })
  await submit()
  await enterCode(sandbox, debtor.phone)
  await fill({ 'Parola nouă': PASSWORD, 'Confirmă parola': PASSWORD })
}

async function giveDetails() {
  await open('/auth/register')
  await fill({ 'CNP sau CUI': person.identifier })
  await submit()
  await fill({ Nume: MARK, Prenume: MARK, Email: EMAIL, 'Telefon mobil': person.phone })
}

async function activateUpToDetails() {
  await open('/auth/inregistrare')
  await fill({ 'CNP sau CUI': enrolled.identifier, PIN: enrolled.pin })
  await submit()
  await field('Telefon mobil')
  await fill({ Email: EMAIL })
}

async function register() {
  await giveDetails()
  await submit()
  await attach(/actului de identitate/, `${MARK}.pdf`)
  await submit()
  await fill({ Parolă: PASSWORD, 'Confirmă parola': PASSWORD })
  await choose('Accept termenii și condițiile')
  await submit()
  await enterCode(sandbox, person.phone)
  await control('Am terminat')
}

async function recover() {
  await recoverUpToPassword()
  await submit()
  await control('Am terminat')
}

async function failThenReadGuide() {
  await signIn({ identifier: debtor.identifier, password: PASSWORD })
  await closeAlert(/./)
  await press(/^Am cumpărat sau/)
  await press('Înapoi la început')
  await heading('Autentificare')
}

/** Does what main does between visits: a visit that has ended gets a fresh document. */
async function expectNextPersonToFindNothing({ main, visit }) {
  if (visit.hasEnded) {
    cleanup()
    for (const store of globalThis.storesToEmpty) store.setState(store.getInitialState(), true)
    await renderApp('/auth/login', { main })
  }
  expect(markersOnPage(), 'on the screen that is left').toEqual([])
  for (const route of Object.keys(PAGES)) {
    await open(route)
    expect(markersOnPage(), route).toEqual([])
  }
}

async function arrive() {
  const answers = { 'visit.end': (input) => main.call('visit.end', input) }
  const { main } = await openPortal(sandbox, '/auth/login', { answers })
  return { main, visit: main.visits.current }
}

/** Types in every empty field, then presses one of the controls that neither erase nor send. */
async function wander(pick) {
  for (const input of usable('input:is([type="text"], [type="password"], :not([type])), textarea')) {
    const value = { email: EMAIL, taxId: person.identifier }[input.name] ?? PASSWORD
    if (input.value === '') await act(async () => fireEvent.input(input, { target: { value }, data: value }))
  }
  await click(pick(controls().filter((each) => !ERASES.test(nameOf(each)) && each.type !== 'submit')))
  await stopsShowing(/Vă rugăm așteptați!|Se încarcă/)
  await waitFor(() => expect(document.querySelector('main h1')).toBeVisible())
}

async function pickerFrom(seed) {
  const rolls = await fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 3 * MOVES })
  return (choices) => choices[rolls.pop() % choices.length]
}

/** Presses whatever erases, closing any dialog that is in the way. There must always be such a control. */
async function erase({ visit }, pick) {
  while (!visit.hasEnded) {
    const erasers = controls().filter((each) => ERASES.test(nameOf(each)))
    const closers = usable('[role$="dialog"] button').filter((each) => /^(Închide|Renunță)$/.test(nameOf(each)))
    expect([...erasers, ...closers], `A way to erase in: ${pageText()}`).not.toEqual([])
    const chosen = pick(erasers.length > 0 ? erasers : closers)
    await click(chosen)
    // Only a question may stand between the press and the erasing.
    if (erasers.includes(chosen) && usable('[role="alertdialog"]').length === 0) return
  }
}

const STARTS = [failThenReadGuide, activateUpToDetails, giveDetails, recoverUpToPassword, writeToSupport]

test.each(SEEDS)('walk %i leaves nothing', async (seed) => {
  const pick = await pickerFrom(seed)
  const terminal = await arrive()
  await STARTS[seed % STARTS.length]()
  for (let move = 0; move < MOVES; move++) await wander(pick)
  await erase(terminal, pick)
  await expectNextPersonToFindNothing(terminal)
})

test.each([
  [['Începe de la capăt'], failThenReadGuide],
  [['Autentificare în cont', 'Da, șterge'], activateUpToDetails],
  [['Începe de la capăt'], recoverUpToPassword, 'main'],
  [['Intră în cont'], recover],
  [['Am terminat'], recover],
  [['Intră în cont'], register],
  [['Renunță', 'Da, șterge'], writeToSupport],
  [['Trimite solicitarea', 'Închide'], writeToSupport],
])('pressing %j leaves nothing (%#)', async (names, start, scope = 'body') => {
  const terminal = await arrive()
  await start()
  for (const name of names) await press(name, document.querySelector(scope))
  await expectNextPersonToFindNothing(terminal)
})

test('a password under a support request is emptied in an account too', async () => {
  await openPortal(sandbox, '/plati', { account: debtor })
  await shows(/1\.635,56\slei/)
  await submit()
  await choose(/cardul salvat/)
  await fill({ Parolă: PASSWORD })
  await press('Suport online')
  await fill({ Observații: MARK })
  await press('Trimite solicitarea')
  await closeAlert('a fost trimisă')
  expect(await field('Parolă')).toHaveValue('')
})
