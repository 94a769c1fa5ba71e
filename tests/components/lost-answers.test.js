import { fireEvent } from '@testing-library/react'
import * as fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'
import { watchMessages } from '../../src/renderer/kiosk/speech/messages.ts'
import { listenForClerkKeys, useDeskDialog } from '../../src/renderer/features/desk/clerk-keys.ts'
import { fail } from '../../src/shared/result.ts'
import { useSandbox } from '../support/main.js'
import { accounts } from 'dgitl-kiosk/testing/sandbox'
import { slipText } from '../support/slips.js'
import { openPortal } from './support/portal.js'
import {
  attach,
  choose,
  closeAlert,
  continueTo,
  field,
  fill,
  goTo,
  heading,
  pageText,
  press,
  shows,
  signIn,
  submit,
} from './support/steps.js'

const sandbox = useSandbox()
const STORE = '/api/dgitl/storeForm'

async function atVehicle(answers) {
  const page = await openPortal(sandbox, '/dgitl-add-solicitare/4', { account: accounts.debtor, answers })
  await heading('Ce acte vă trebuie')
  return page
}

/** From the questions to the point where one press sends it, without its required paper. */
async function toReview() {
  await continueTo('Actele atașate')
  await continueTo('Verificați răspunsurile')
  await choose(/propria răspundere/)
  await choose(/prelucrarea datelor mele/)
}

async function readyToSend(answers) {
  const page = await atVehicle(answers)
  await choose('Autoturism')
  await fill({ Marca: 'Dacia', 'Seria de șasiu': 'UU1LSDAEH12345678', 'Data dobândirii': '5.3.2026' })
  await toReview()
  return page
}

const registrationOf = async (main) => (await main.value('requests.list'))[0].number

test('a missing paper warns, a refusal keeps the answers, and the slip has the registration number', async () => {
  const { main, bridge } = await readyToSend({ 'documents.confirmation': fail('cancelled') })
  await shows('Lipsesc acte ceruteCartea de identitate a vehiculului')
  await sandbox.fault({ path: STORE, kind: 'error', status: 400, messages: ['Lipsește un act.'], times: 1 })
  await submit()
  await closeAlert('Lipsește un act.')
  await shows('UU1LSDAEH12345678')

  await continueTo('Solicitarea a fost trimisă')
  const number = await registrationOf(main)
  await shows(`Număr de înregistrare ${number}`)
  await shows('Trimiteți-le ca răspuns')
  await press('Vezi confirmarea')
  expect(bridge['documents.confirmation']).toHaveBeenCalledWith(expect.objectContaining({ number }))
})

test('a registration number that comes late takes the place of the id, and is announced', async () => {
  const { main } = await readyToSend()
  await sandbox.fault({ path: '/api/dgitl/solicitari-list', kind: 'html', times: 2 })
  const announced = []
  const listening = new AbortController()
  onTestFinished(() => listening.abort())
  watchMessages(({ textContent }) => announced.push(textContent), listening.signal)
  await continueTo('Solicitarea a fost trimisă')
  const line = `Număr de înregistrare ${await registrationOf(main)}`
  await shows(line)
  expect(announced).toContain(line)
})

const SEED = Number(process.env.DGITL_SEED ?? 4_711)
const PAPER = 'Cartea de identitate a vehiculului'
const plans = await fc.sample(
  fc.record({
    lost: fc.constantFrom({ kind: 'dropBefore' }, { kind: 'html', status: 504 }, { kind: 'error' }),
    stored: fc.constantFrom(
      { kind: 'dropAfter' },
      { kind: 'html', status: 502, after: true },
      { kind: 'badShape', after: true },
    ),
  }),
  { seed: SEED, numRuns: 2 },
)

async function readSlip({ main, bridge }) {
  await press('Vezi confirmarea')
  const { value } = await bridge['documents.confirmation'].mock.results.at(-1).value
  await press('Închide')
  return slipText(main, value)
}

async function addPaper() {
  await press('Modifică: Actele atașate')
  await attach(PAPER, 'talon.pdf')
  await continueTo('Verificați răspunsurile')
}

test('a form that never arrived is asked about, and then filed with the paper that its slip lists', async () => {
  const page = await readyToSend()
  await sandbox.fault({ path: STORE, ...plans[0].lost, times: 1 })
  await submit()
  await shows(/Nu știm dacă solicitarea a fost înregistrată.*Deocamdată nu apare/)
  await addPaper()
  await submit()
  await closeAlert('de două ori', 'Renunță')
  expect(await sandbox.calls(STORE)).toHaveLength(1)

  await submit()
  await closeAlert('de două ori', 'Am verificat, trimite')
  await heading('Solicitarea a fost trimisă')
  expect(await readSlip(page)).toMatch(new RegExp(`${await registrationOf(page.main)}.*Acte atașate.*${PAPER}`))
  const [form, second] = await sandbox.forms()
  expect([JSON.stringify(form.payload), second]).toEqual([expect.stringContaining('.pdf'), undefined])
})

test('a form that did arrive is described from the list alone, and the new paper goes as a reply', async () => {
  const page = await readyToSend()
  await sandbox.fault({ path: STORE, ...plans[1].stored, times: 1 })
  await submit()
  await shows('Nu știm dacă solicitarea a fost înregistrată')
  const { number, subject } = (await page.main.value('requests.list'))[0]
  await addPaper()
  await submit()
  await closeAlert(`${number} · ${subject}`, 'Renunță')
  await press('Aceasta este')
  await shows('Ce ați completat acum nu a fost trimis')
  const slip = await readSlip(page)
  expect(slip).toMatch(new RegExp(`${number}.*${subject}`))
  expect(slip).not.toMatch(/Acte|\.pdf/)

  await press(`Trimite ca răspuns: ${PAPER}`)
  await shows(`Trimis ca răspuns: ${PAPER}`)
  expect(await sandbox.forms()).toHaveLength(1)
  expect(JSON.stringify(await sandbox.messages())).toMatch(new RegExp(`${PAPER}.*\\.pdf`))
})

test('a form that is recognised as it stands leaves no draft to send again', async () => {
  await readyToSend()
  await sandbox.fault({ path: STORE, kind: 'dropAfter', times: 1 })
  await submit()
  await press('Aceasta este')
  await heading('Solicitarea este înregistrată')
  expect(pageText()).not.toMatch('nu a fost trimis')
  await press('Acasă')
  await shows('De plată astăzi')
  await goTo('/dgitl-add-solicitare/4')
  await heading('Ce acte vă trebuie')
  expect(pageText()).not.toMatch('UU1LSDAEH')
})

test('a consent that is changed after a lost answer is not taken to have been sent', async () => {
  await readyToSend()
  await sandbox.fault({ path: STORE, kind: 'dropAfter', times: 1 })
  await submit()
  await shows('Nu știm dacă solicitarea a fost înregistrată')
  await choose(/în format electronic/)
  await press('Aceasta este')
  await shows('Ce ați completat acum nu a fost trimis')
})

test("a clerk's search waits for the answer to a question, and the same form then opens blank", async () => {
  onTestFinished(listenForClerkKeys())
  onTestFinished(() => useDeskDialog.setState({ open: undefined }))
  const opensSearch = () => {
    fireEvent.keyDown(document.body, { key: 'k', ctrlKey: true })
    return useDeskDialog.getState().open === 'search'
  }
  await readyToSend()
  await sandbox.fault({ path: STORE, kind: 'dropBefore', times: 1 })
  await submit()
  await submit()
  await heading('Trimiteți din nou?')
  expect(opensSearch()).toBe(false)
  await closeAlert('de două ori', 'Am verificat, trimite')
  await heading('Solicitarea a fost trimisă')
  expect(opensSearch()).toBe(true)

  history.pushState({ idx: history.state.idx + 1, key: 'again' }, '', location.hash)
  fireEvent.popState(window)
  await heading('Ce acte vă trebuie')
  expect((await field('Marca')).value).toBe('')
})

test('after a lost reply, one with another document is asked about, and stays until it is sent', async () => {
  const { ids } = await sandbox.addRequests(accounts.debtor, 1)
  await openPortal(sandbox, `/dgitl-view-solicitare/${ids[0]}`, { account: accounts.debtor })
  await fill({ Mesaj: 'Vă trimit actul.' })
  await sandbox.fault({ path: '/api/dgitl/solicitare-save-message', kind: 'dropAfter', times: 1 })
  await submit()
  await shows('Nu știm dacă mesajul a ajuns')
  await attach(/Document atașat/, 'act.pdf')
  await submit()
  await closeAlert('printre aceste mesaje', 'Renunță')
  await press('Acesta este')
  await shows('Ce aveți scris acum nu a fost trimis')
  await submit()
  await shows('Mesajul a fost trimis.')
  expect(await sandbox.messages()).toHaveLength(2)
})

test('someone who lacks an answer can say so, and the backend decides', async () => {
  await atVehicle()
  await submit()
  await choose(/Nu am toate aceste date/)
  await toReview()
  await submit()
  await closeAlert('„Felul vehiculului” este obligatoriu')
})

test.each([
  [400, 'Codul nu a putut fi trimis'],
  [500, 'Nu știm dacă s-a trimis codul'],
])('a code whose SMS is answered with %i is not said to have been sent', async (status, words) => {
  await sandbox.fault({ path: '/api/cetatean-resend-code', kind: 'error', status, messages: ['Fără SMS.'], times: 1 })
  await openPortal(sandbox, '/auth/login')
  await signIn(accounts.unconfirmedPhone)
  await closeAlert('Fără SMS.')
  await shows(words)
  expect(pageText()).not.toMatch('trimis prin SMS la numărul')
  await press('Retrimite SMS')
  await shows('trimis prin SMS la numărul')
})
