// Slips outside the request forms: unlikely answers, and presses that would lose what was typed.
import { expect, onTestFinished, test } from 'vitest'
import { setLanguage } from '../../src/renderer/i18n/index.ts'
import { useSandbox } from '../support/main.js'
import { accounts } from 'dgitl-kiosk/testing/sandbox'
import { openPortal } from './support/portal.js'
import { currentRoute } from './support/render.js'
import {
  closeAlert,
  control,
  field,
  fill,
  heading,
  mainText,
  press,
  shows,
  signIn,
  stopsShowing,
  submit,
} from './support/steps.js'

const sandbox = useSandbox()
const account = accounts.debtor
const LOST = 'nu a fost trimis și se va pierde'

async function openFine() {
  const config = { payments: { fines: { enabled: true } } }
  await openPortal(sandbox, '/plati', { account, config })
  await press('Amenzi')
  await fill({ 'Seria procesului-verbal': 'PX', 'Numărul procesului-verbal': '123' })
  await submit()
}

test('a fine dated years ahead is queried, and can still be paid', async () => {
  await openFine()
  await fill({
    'Tipul amenzii': (await field('Tipul amenzii')).options[1].text,
    'Instituția care a dat amenda': 'Poliția Locală',
    'Data procesului-verbal': '5.3.2099',
    'Suma (lei)': '100',
  })
  expect(await field(/^Data/)).toHaveAccessibleDescription(/Este corect\? Data este în viitor/)
  await submit()
  await closeAlert(/5\.3\.2099.*Data este în viitor/, 'Nu, modific')
  await expect.poll(() => document.activeElement).toBe(await field(/^Data/))
  await submit()
  await closeAlert('Este corect?', 'Da, este corect')
  await heading('Verificați plata')
})

test('leaving a half-typed fine asks first, by its section or by the menu', async () => {
  await openFine()
  await fill({ 'Suma (lei)': '100' })
  for (const way of [/^Istoric/, 'Acasă', 'Înapoi']) {
    await press(way)
    await closeAlert(LOST, 'Nu, păstrează')
    expect(await field(/^Suma/)).toHaveValue('100')
  }
  await press('Acasă')
  await closeAlert(LOST, 'Da, șterge')
  await expect.poll(currentRoute).toBe('/dashboard/main')
})

test('a dialog closes at once while it is untouched, and asks once something is typed', async () => {
  await openPortal(sandbox, '/setari', { account })
  for (const [opener, label] of [
    ['Suport online', 'Prenume'],
    ['Adaugă o adresă', 'Stradă'],
  ]) {
    await press(opener)
    await field(label)
    await press('Renunță')
    await press(opener)
    await fill({ [label]: 'Ana' })
    await press('Renunță')
    await closeAlert(LOST, 'Nu, păstrează')
    expect(await field(label)).toHaveValue('Ana')
    await press('Renunță')
    await closeAlert(LOST, 'Da, șterge')
    await stopsShowing('Renunță')
  }
})

async function openWaitingRequest(options) {
  const { ids } = await sandbox.addRequests(account, 3)
  return openPortal(sandbox, `/dgitl-view-solicitare/${ids[2]}`, { account, ...options })
}

test('a request where the office wrote last opens on its message and the reply box', async () => {
  await openWaitingRequest()
  await field('Mesaj')
  expect(mainText()).toMatch(/Ultimul mesaj de la.*o copie lizibilă.*Trimite mesajul.*Număr de înregistrare.*Istoric/s)
  await fill({ Mesaj: 'Iată copia' })
  await submit()
  await stopsShowing('Ultimul mesaj de la')
  expect(mainText()).toMatch(/Istoric.*o copie lizibilă.*Iată copia/s)
})

test('signing out asks while a draft is unsent, and warns of idleness sooner meanwhile', async () => {
  const { bridge } = await openWaitingRequest()
  await fill({ Mesaj: 'Revin' })
  await press('Setări')
  await press('Deconectare')
  await control('Da, ies')
  expect(bridge['visit.setFinished']).toHaveBeenLastCalledWith({ finished: true })
  await closeAlert('nu ați trimis încă', 'Nu, rămân')
  expect(bridge['visit.end']).not.toHaveBeenCalled()
  await press('Deconectare')
  await closeAlert('nu ați trimis încă', 'Da, ies')
  expect(bridge['visit.end']).toHaveBeenCalledOnce()
})

test('it does not ask once the work is sent', async () => {
  const { bridge } = await openWaitingRequest()
  await fill({ Mesaj: 'Revin' })
  await submit()
  await shows('Mesajul a fost trimis.')
  await press('Deconectare')
  expect(bridge['visit.end']).toHaveBeenCalledOnce()
})

test('"next citizen" never asks', async () => {
  const { bridge } = await openWaitingRequest({ terminal: { mode: 'counter' } })
  await fill({ Mesaj: 'Revin' })
  await press(/următor/)
  expect(bridge['visit.end']).toHaveBeenCalledOnce()
})

test('in English, a refusal has an English line above the Romanian', async () => {
  await openPortal(sandbox, '/auth/login')
  await sandbox.fault({ path: '/api/auth/login-cnp', kind: 'error', status: 400, messages: ['Cont blocat.'] })
  await signIn(account)
  await shows('Cont blocat.')
  await closeAlert(/^AtențieCont blocat\./)
  await fill({ Parolă: account.password })
  onTestFinished(() => setLanguage('ro'))
  await press('English')
  await shows('Password')
  await submit()
  await closeAlert(/did not accept this\. Its reason, in Romanian: Cont blocat\./, 'Close')
})
