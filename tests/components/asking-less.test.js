// The request forms: what they fill in, what they query, and what they keep.
import { act } from '@testing-library/react'
import { expect, onTestFinished, test } from 'vitest'
import { setLanguage } from '../../src/renderer/i18n/index.ts'
import { useSandbox } from '../support/main.js'
import { accounts } from 'dgitl-kiosk/testing/sandbox'
import { openPortal } from './support/portal.js'
import {
  attach,
  choose,
  closeAlert,
  continueTo,
  errorSummary,
  field,
  fill,
  goTo,
  heading,
  mainText,
  press,
  shows,
  stopsShowing,
  submit,
} from './support/steps.js'

const sandbox = useSandbox()
const REVIEW = 'Verificați răspunsurile'
const IOANA = {
  'Nume sau denumirea firmei': 'Dumitrescu',
  'Prenume (opțional)': 'Ioana',
  'CNP sau CUI': accounts.clear.identifier,
}
const openForm = (id) => openPortal(sandbox, `/dgitl-add-solicitare/${id}`, { account: accounts.debtor })
const coOwner = (number) => document.querySelector(`[data-group="Coproprietarul ${number}"]`).closest('[role="group"]')

async function openCoOwners() {
  const page = await openForm(2)
  await choose('Coproprietar')
  await continueTo('Coproprietarii')
  await fill(IOANA)
  return page
}

/** From the building's address to its papers. */
async function describeBuilding() {
  await press(/^Apartament cu 3 camere/)
  await continueTo('Clădirea')
  await choose('Nerezidențială')
  await fill({ 'Anul construirii': '1978', 'Valoarea clădirii (lei)': '9000' })
  await continueTo('Actul de dobândire')
  await fill({ 'Numărul actului': '77', 'Data actului': '5.3.2020' })
  await continueTo('Actele atașate')
}

test('the roll offers only what suits the step, and asks before it replaces typing', async () => {
  await openForm(6)
  await fill({ Marca: 'Aro' })
  await press('Dacia Logan, B 123 XYZ')
  expect(mainText()).not.toContain('Apartament')
  await closeAlert('vor înlocui ce ați scris', 'Da, șterge')
  await expect.poll(async () => (await field('Marca')).value).toBe('Dacia Logan')
})

test('a roll that cannot be read holds nobody up', async () => {
  await sandbox.fault({ path: '/api/dgitl/cf-get-matricole', kind: 'error', status: 400, messages: ['Nu acum.'] })
  await openForm(6)
  await fill({ Marca: 'Aro', 'Seria de șasiu': 'UU1LSDAEH12345678' })
  await continueTo('Scoaterea din evidență')
})

test('București needs no town typed, and does not stay behind in another county', async () => {
  await openCoOwners()
  const town = await field('Localitate (opțional)')
  await fill({ 'Sector (opțional)': '3' })
  expect(town).toHaveValue('București')
  expect(await field('Județ (opțional)')).toHaveDisplayValue(/București/)
  await fill({ 'Județ (opțional)': 'Cluj' })
  expect(town).toHaveValue('')
  await stopsShowing('Sector (opțional)')
  await fill({ 'Județ (opțional)': 'București' })
  expect(await field('Sector (opțional)')).toHaveValue('')
})

test('a company can be a co-owner, and a contradiction is queried until either answer is mended', async () => {
  await openCoOwners()
  const company = { 'Nume sau denumirea firmei': 'Teilor 12 SRL', 'CNP sau CUI': `RO${accounts.company.identifier}` }
  await fill({ ...company, 'Prenume (opțional)': '' })
  await continueTo('Adresa proprietății')
  await press(/^Apartament cu 3 camere/)
  await continueTo('Clădirea')
  await choose('Mixtă')
  await fill({ 'Anul construirii': '1978', 'Suprafața locuită (m²)': '90', 'Activitățile desfășurate': 'Birou' })
  await submit()
  await closeAlert('mai mare decât suprafața întregii clădiri', 'Nu, modific')
  await shows('mai mare decât suprafața întregii clădiri')
  await fill({ 'Suprafața construită (m²)': '120' })
  await stopsShowing('mai mare decât suprafața întregii clădiri')
  await continueTo('Actul de dobândire')
})

test('the same co-owner twice is queried once, and an error goes with its cause', async () => {
  await openCoOwners()
  await press('Adaugă un coproprietar')
  await press('Adaugă un coproprietar')
  await submit()
  expect(await errorSummary()).toHaveTextContent('Coproprietarul 2, CNP')
  await fill(IOANA, coOwner(2))
  await stopsShowing('Coproprietarul 2, CNP')
  expect(await errorSummary()).toHaveTextContent('Coproprietarul 3, CNP')
  await press('Șterge: Coproprietarul 3')
  await stopsShowing('Verificați datele introduse')

  await submit()
  await closeAlert('apare deja mai sus', 'Da, este corect')
  await heading('Adresa proprietății')
  await press('Înapoi')
  await continueTo('Adresa proprietății')
})

test('a proxy in place of co-owners says what goes, and takes their papers too', async () => {
  await openCoOwners()
  await continueTo('Adresa proprietății')
  await describeBuilding()
  await attach(/^Actele de identitate ale coproprietarilor/, 'ioana.pdf')
  await continueTo(REVIEW)
  await press('Modifică: Calitatea solicitantului')
  await choose('Prin împuternicit')
  await closeAlert(/Coproprietarii.*Actele de identitate ale coproprietarilor/, 'Nu, păstrează')
  await expect.poll(async () => (await field('Coproprietar')).checked).toBe(true)
  await press('Înapoi')
  await heading(REVIEW)
  expect(mainText()).toMatch(/Ioana.*ioana\.pdf/s)

  await press('Modifică: Calitatea solicitantului')
  await choose('Prin împuternicit')
  await closeAlert('Coproprietarii', 'Da, șterge')
  await press('Înapoi')
  await choose(/propria răspundere/)
  await choose(/prelucrarea datelor/)
  // The proxy has not been named yet, so sending leads there first, and says why.
  await submit()
  await shows(/Acum nu s-a trimis nimic.*Nume sau denumirea firmei: Câmp obligatoriu/)
  await fill({
    'Nume sau denumirea firmei': 'Marin',
    'Prenume (opțional)': 'Andrei',
    'CNP sau CUI': accounts.unconfirmedPhone.identifier,
  })
  await continueTo(REVIEW)
  await press('Modifică: Actele atașate')
  await attach(/^Copia actului de identitate/, 'ci.pdf')
  await attach(/^Actul de dobândire/, 'act.pdf')
  await continueTo(REVIEW)
  await continueTo('Solicitarea a fost trimisă')
  const [{ payload }] = await sandbox.forms()
  expect(payload).toMatchObject({
    informatii: { coproprietari: [], imputerniciti: [{ nume: 'Marin' }], suprafata: '68' },
    adresa_proprietate: { strada: 'Strada Teilor', numar: '12', bloc: 'A3', apartament: '37' },
    files: { copie_ci_coproprietar: [] },
  })
})

test('a form that is reopened resumes at its step, and signing out asks until it is cleared', async () => {
  const { bridge } = await openCoOwners()
  await press('Setări')
  await heading('Datele contului')
  await press('Deconectare')
  await closeAlert('nu ați trimis încă', 'Nu, rămân')
  await goTo('/dgitl-add-solicitare/2')
  await heading('Coproprietarii')
  expect(await field('Prenume (opțional)')).toHaveValue('Ioana')
  await press('Începe de la capăt')
  await closeAlert('Ștergeți tot', 'Șterge răspunsurile')
  await shows('Ce acte vă trebuie')
  await press('Deconectare')
  expect(bridge['visit.end']).toHaveBeenCalledOnce()
})

test('an answer that someone lacks is not called optional, and the review names it', async () => {
  await openForm(25)
  await field('Subiectul audienței')
  await submit()
  await choose(/Nu am toate aceste date/)
  expect(mainText()).not.toContain('(opțional)')
  await continueTo(REVIEW)
  await shows('Lipsesc date obligatorii: Subiectul audienței')
})

test('a form changes to English and keeps its answers', async () => {
  await openForm(4)
  await fill({ Marca: 'Aro' })
  await act(() => setLanguage('en'))
  onTestFinished(() => act(() => setLanguage('ro')))
  expect(await field('Make · Marca')).toHaveValue('Aro')
  await field('Car')
  await shows('Vehicle identity card · Cartea de identitate a vehiculului')
})
