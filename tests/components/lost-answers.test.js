import { expect, test } from 'vitest'
import { fail } from '../../src/shared/result.ts'
import { useSandbox } from '../support/main.js'
import { accounts } from 'dgitl-kiosk/testing/sandbox'
import { openPortal } from './support/portal.js'
import {
  choose,
  closeAlert,
  continueTo,
  fill,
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

  await continueTo('Cererea a fost trimisă')
  const number = await registrationOf(main)
  await shows(`Număr de înregistrare ${number}`)
  await shows('Trimiteți-le ca răspuns')
  await press('Vezi confirmarea')
  expect(bridge['documents.confirmation']).toHaveBeenCalledWith(expect.objectContaining({ number }))
})

test('a registration number that comes late takes the place of the id', async () => {
  const { main } = await readyToSend()
  await sandbox.fault({ path: '/api/dgitl/solicitari-list', kind: 'html', times: 2 })
  await continueTo('Cererea a fost trimisă')
  await shows(`Număr de înregistrare ${await registrationOf(main)}`)
})

test('after lost answers the page says that it is not there, then that it is not known, then its number', async () => {
  const { main } = await readyToSend()
  await sandbox.fault({ path: STORE, kind: 'error', messages: ['Eroare internă.'], times: 1 })
  await submit()
  await shows(/Cererea nu a fost înregistrată.*Eroare internă/)

  await sandbox.fault({ path: STORE, kind: 'html', status: 504, times: 1 })
  await submit()
  await shows('Nu știm dacă cererea a fost înregistrată')
  await submit()
  await closeAlert('de două ori', 'Renunță')
  expect(await sandbox.calls(STORE)).toHaveLength(2)

  await sandbox.fault({ path: STORE, kind: 'dropAfter', times: 1 })
  await submit()
  await closeAlert('de două ori', 'Am verificat, trimite')
  await heading('Cererea a fost trimisă')
  await shows(`a fost înregistrată cu numărul ${await registrationOf(main)}`)
  expect(await sandbox.forms()).toHaveLength(1)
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
