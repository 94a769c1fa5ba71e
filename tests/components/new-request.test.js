import { screen } from '@testing-library/react'
import { expect, onTestFinished, test, vi } from 'vitest'
import { branches, input, section, select } from '../../src/testing/sandbox/form-parts.ts'
import { useSandbox } from '../support/main.js'
import { accounts } from 'dgitl-kiosk/testing/sandbox'
import { openPortal } from './support/portal.js'
import { PERSON, renderApp } from './support/render.js'
import {
  attach,
  choose,
  closeAlert,
  continueTo,
  control,
  errorSummary,
  field,
  fill,
  goTo,
  heading,
  mainText,
  press,
  search,
  shows,
  submit,
} from './support/steps.js'

const STORE = '/api/dgitl/storeForm'
const REVIEW = 'Verificați răspunsurile'
const sandbox = useSandbox()

const openForm = (id, account = accounts.debtor) => openPortal(sandbox, `/dgitl-add-solicitare/${id}`, { account })
const summaryLines = async () => [...(await errorSummary()).querySelectorAll('button')].map((line) => line.textContent)

/** Waits for a form's first step, which lists the papers above the questions called `title`. */
async function begin(title) {
  await heading('Ce acte vă trebuie')
  await heading(title)
}

async function declare() {
  await choose(/propria răspundere/)
  await choose(/prelucrarea datelor/)
}

async function fillVehicleDeclaration() {
  await openForm(4)
  await begin('Vehiculul')
  await choose('Autoturism')
  await fill({ Marca: 'Dacia Logan', 'Seria de șasiu': 'uu1lsdaeh12345678', 'Data dobândirii': '5.3.2026' })
  await continueTo('Actele atașate')
  await attach(/^Cartea de identitate a vehiculului/, 'carte-auto.pdf')
  await continueTo(REVIEW)
  await declare()
}

const coOwner = (number) =>
  document.querySelector(`[data-group="Coproprietarul ${number}"]`).closest('[role="group"], fieldset')

async function openCoOwners() {
  const page = await openForm(2)
  await begin('Calitatea solicitantului')
  await choose('Coproprietar')
  await continueTo('Coproprietarii')
  return page
}

test('the catalogue is searched, and leads to a form that first says which papers it needs', async () => {
  await openPortal(sandbox, '/dgitl-add-solicitare', { account: accounts.debtor })
  await heading('Adaugă solicitare')
  expect(document.querySelectorAll('main a[href*="dgitl-"]')).toHaveLength(27)
  await search('elefant')
  await shows('Nu am găsit nimic')
  await search('CLADIRE')
  await press(/^Declararea unei clădiri/)
  await shows(/Ce acte vă trebuie.*Copia actului de identitate/)
  expect(mainText()).toMatch(/Pasul 1 din 6.*Ce acte vă trebuie.*Calitatea solicitantului/)
})

test('a building with two co-owners: rows, going back, hidden answers and every check', async () => {
  await openCoOwners()
  await shows('Pasul 2 din')
  await fill(
    {
      'Nume sau denumirea firmei': 'Dumitrescu',
      'Prenume (opțional)': 'Ioana',
      'CNP sau CUI': '2900721400340',
      'Județ (opțional)': 'Cluj',
    },
    coOwner(1),
  )
  await press('Adaugă un coproprietar')
  expect(await field('Nume sau denumirea firmei', coOwner(2))).toHaveFocus()
  await fill({ 'Nume sau denumirea firmei': 'Greșit' }, coOwner(2))
  await press('Adaugă un coproprietar')
  await fill(
    { 'Nume sau denumirea firmei': 'Marin', 'Prenume (opțional)': 'Andrei', 'CNP sau CUI': '1851105400562' },
    coOwner(3),
  )
  await press('Șterge: Coproprietarul 2')
  await closeAlert('se va pierde', 'Da, șterge')
  await submit()
  expect(await summaryLines()).toEqual([expect.stringMatching(/^Coproprietarul 2, CNP sau CUI: /)])
  await fill({ 'CNP sau CUI': '1851105400561', 'Localitate (opțional)': 'Iași' }, coOwner(2))

  await continueTo('Adresa proprietății')
  await fill({ Strada: 'Țepeș Vodă' })
  await press('Înapoi')
  expect(await field('Nume sau denumirea firmei', coOwner(2))).toHaveValue('Marin')
  await continueTo('Adresa proprietății')
  await fill({ Număr: '12' })
  await continueTo('Clădirea')

  await choose('Nerezidențială')
  await fill({ 'Suprafața construită (m²)': '64,5', 'Anul construirii': '1978', 'Valoarea clădirii (lei)': '9' })
  await choose('Rezidențială')
  await closeAlert('Valoarea clădirii', 'Da, șterge')
  await choose('Beton armat sau cărămidă')
  await choose('Da')
  await continueTo('Actul de dobândire')
  await fill({ 'Numărul actului': '77', 'Data actului': '5.3.2026', 'Cota de proprietate (%) (opțional)': '150' })
  await submit()
  expect(await errorSummary()).toHaveTextContent('Cota nu poate depăși 100%')
  await fill({ 'Cota de proprietate (%) (opțional)': '50' })
  await continueTo('Actele atașate')

  await attach(/^Copia actului de identitate/, 'ci.pdf')
  await continueTo(REVIEW)
  await shows('Lipsesc acte ceruteActul de dobândire')
  await press('Înapoi')
  await attach(/^Actul de dobândire/, 'contract.pdf')
  await continueTo(REVIEW)
  for (const shown of ['Țepeș Vodă', 'Cluj', '64,5', '05/03/2026', 'contract.pdf']) expect(mainText()).toContain(shown)
  await submit()
  expect(await summaryLines()).toHaveLength(2)
  await declare()
  await continueTo('Solicitarea a fost trimisă')

  const [{ payload }] = await sandbox.forms()
  expect(payload).toMatchObject({
    informatii: {
      coproprietari: [
        { nume: 'Dumitrescu', cnp: '2900721400340', judet: '13' },
        { nume: 'Marin', cnp: '1851105400561', oras: 'Iași' },
      ],
      suprafata: '64.5',
      tip_pereti: '1',
      valoarea_cladirii: null,
    },
    adresa_proprietate: { strada: 'Țepeș Vodă', numar: '12' },
    files: { ci: [{ original_name: 'ci.pdf' }], act_dobandire: [{ original_name: 'contract.pdf' }] },
  })
})

test('in a long form, a key press draws no field again but one that shows an error or whose message it changes', async () => {
  const { user } = await openCoOwners()
  await fill({ 'Nume sau denumirea firmei': 'Marin', 'CNP sau CUI': '1851105400561' }, coOwner(1))
  async function drawnByTyping(label, keys) {
    await user.click(await field(label, coOwner(1)))
    globalThis.drawnFields.clear()
    await user.keyboard(`{End}${keys}`)
    return [...globalThis.drawnFields]
  }
  expect(await drawnByTyping('Nume sau denumirea firmei', 'escu')).toEqual([])
  expect(await drawnByTyping('CNP sau CUI', '{Backspace}')).toEqual(['CNP sau CUI'])

  // A refused field is checked again after any answer, since that answer may be the cause.
  await drawnByTyping('Nume sau denumirea firmei', 'l')
  await expect.poll(() => [...globalThis.drawnFields]).toEqual(['CNP sau CUI'])
})

test('a refund to an IBAN, by someone who adds an address and looks away on the way', async () => {
  await openForm(13, accounts.clear)
  await begin('Datele solicitantului')
  await control('Adaugă o adresă')
  await submit()
  expect(await errorSummary()).toHaveTextContent('Alegeți sau adăugați o adresă')
  await press('Adaugă o adresă')
  await fill({ Stradă: 'Zorilor', Număr: '3' })
  await press('Salvează adresa')
  const added = await field(/Zorilor/)
  await expect.poll(() => added.checked).toBe(true)
  await continueTo('Suma plătită în plus')
  await choose('Impozit pe teren')
  await fill({ 'Motivul solicitării': '<b>Plată dublă</b>' })

  await press('Adaugă solicitare')
  await press(/^Restituirea unei sume plătite în plus/)
  await shows('Am păstrat ce ați completat')
  await heading('Suma plătită în plus')
  await continueTo('Restituirea')
  await fill({ 'Suma solicitată (lei)': '1234,5' })
  await choose('Mandat poștal')
  await continueTo('Adresa pentru mandatul poștal')
  await fill({ Stradă: 'Poștei', Număr: '1' })
  await continueTo('Actele atașate')
  await attach(/^Dovada plății/, 'chitanta.pdf')
  await continueTo(REVIEW)
  await declare()

  // The change opens a step that has not been seen, and only then leads back to the review.
  await press('Modifică: Restituirea')
  await choose('Transfer bancar')
  await closeAlert('Adresa pentru mandatul poștal', 'Da, șterge')
  await continueTo('Contul bancar')
  await fill({ IBAN: 'RO49 AAAA 1B31 0075 9384 0001', Banca: 'Banca Exemplu' })
  await submit()
  expect(await field('IBAN')).toHaveAttribute('aria-invalid', 'true')
  await fill({ IBAN: 'ro49 aaaa 1b31 0075 9384 0000' })
  await continueTo(REVIEW)
  for (const shown of ['Zorilor', '<b>Plată dublă</b>', /1\.234,50\slei/]) expect(mainText()).toMatch(shown)
  expect(mainText()).not.toContain('Poștei')
  await continueTo('Solicitarea a fost trimisă')

  const [{ payload }] = await sandbox.forms()
  expect(payload).toMatchObject({
    informatii: { suma_solicitata: '1234.5', metoda_restituirii: '3', motiv_solicitare: '<b>Plată dublă</b>' },
    banca: { iban: 'RO49AAAA1B31007593840000', banca: 'Banca Exemplu' },
    adresa_scutire: { strada: '', numar: '' },
  })
})

test('a company draws a description that the sandbox never served', async () => {
  await openForm(8, accounts.company)
  expect(await errorSummary()).toHaveTextContent('nu este disponibilă pentru contul dumneavoastră')

  await sandbox.fault({ path: '/api/dgitl/getFormInit', kind: 'error', messages: ['Indisponibil.'], times: 1 })
  await sandbox.addForm({
    id: 25,
    title: 'Stupina',
    informatii: [
      section(
        '<img src=x> Stupina',
        select('specie', 'Specia', ['Albine', 'Bondari']),
        input('semnatura', 'Semnătura', { directive: 'signature-element' }),
        input('motiv_solicitare', 'Subiectul'),
        input('x', 'Capcană', { ngModel: '__proto__.x' }),
        input('pastoral', 'În pastoral', { type: 'checkbox', required: null }),
      ),
      branches('specie', [
        null,
        [section('Albinele', input('n', 'Stupi', { type: 'number', ngModel: 'stupina.0.n' }))],
      ]),
    ],
    documente: null,
  })
  await goTo('/dgitl-add-solicitare/25')
  await shows('Indisponibil.')
  await press('Încearcă din nou')
  await shows('O parte din acest formular nu poate fi completată aici')

  await begin('<img src=x> Stupina')
  expect(screen.queryAllByLabelText(/Semnătura|Capcană|Stupi$/)).toEqual([])
  await choose('Albine')
  await fill({ Subiectul: 'Stupina', Stupi: '12' })
  await choose('În pastoral')
  await continueTo(REVIEW)
  expect(mainText()).toContain(accounts.company.companyName)
  await declare()
  await continueTo('Solicitarea a fost trimisă')

  const [{ payload }] = await sandbox.forms()
  expect(payload).toMatchObject({
    informatii: { specie: '1', motiv_solicitare: 'Stupina', pastoral: true },
    stupina: { 0: { n: '12' } },
  })
  expect(payload.subsemnatul.source_sediu_social).not.toBe('-1')
})

test('a failed send loses nothing', async () => {
  await fillVehicleDeclaration()
  await sandbox.fault({ path: STORE, kind: 'error', status: 400, messages: ['Registratura este închisă.'], times: 1 })
  await submit()
  await closeAlert('Registratura este închisă.')
  await continueTo('Solicitarea a fost trimisă')
  const [refused, ...later] = (await sandbox.calls(STORE)).map(({ body }) => body)
  expect(refused).toMatchObject({ informatii: { marca: 'Dacia Logan' }, files: { carte_identitate_auto: [{}] } })
  const sent = { informatii: { marca: 'Dacia Logan' }, files: refused.files }
  expect(later).toMatchObject([sent])
})

test('an account without a CNP is told why it cannot file', async () => {
  await renderApp('/dgitl-add-solicitare/4', { citizen: { ...PERSON, taxId: '' } })
  expect(await errorSummary()).toHaveTextContent('nu are un CNP sau un CUI')
})

test('a list opened while a filing is on its way shows it when it lands', async () => {
  await fillVehicleDeclaration()
  await sandbox.fault({ path: STORE, kind: 'slow', ms: 1000 })
  await submit()
  await expect.poll(() => sandbox.calls(STORE)).toHaveLength(1)
  await sandbox.fault({ path: '/api/dgitl/solicitari-list', kind: 'hang', times: 1 })
  // Only a script that sets the address can leave under "Please wait". The router warns that it cannot block that.
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => undefined)
  onTestFinished(() => warn.mockRestore())
  location.hash = '/dgitl-solicitari'
  await shows('3 solicitări')
})
