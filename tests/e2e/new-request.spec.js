import { branches, input, section, select, serveDescription } from '../support/descriptions.js'
import { accounts, expect, test } from '../support/fixture.js'
import {
  attach,
  beginForm,
  choose,
  continueTo,
  declare,
  filedNumber,
  fill,
  fillVehicleDeclaration,
  stepTitle,
} from '../support/steps/requests.js'

const STORE = '/api/dgitl/storeForm'
const REVIEW = 'Verificați răspunsurile'

async function signedIn(launch, account) {
  const kiosk = await launch()
  await kiosk.signIn(account)
  return { kiosk, page: kiosk.page, main: kiosk.page.getByRole('main') }
}

async function closeAlert({ page }, text) {
  await expect(page.getByRole('alertdialog')).toContainText(text)
  await page.getByRole('alertdialog').getByRole('button', { name: 'Închide' }).click()
}

/** The labels of the fields that React draws again during `action`: a drawn control gets a new props object. */
async function fieldsRedrawnBy(page, action) {
  const changed = await page.evaluateHandle(() => {
    const propsOf = (control) => control[Object.keys(control).find((key) => key.startsWith('__reactProps'))]
    const before = [...document.querySelectorAll('main :is(input, select)')].map((one) => [one, propsOf(one)])
    return () => before.filter(([one, props]) => propsOf(one) !== props).map(([one]) => one.labels[0].textContent)
  })
  await action()
  return changed.evaluate((list) => list())
}

test('a building with two co-owners, from the catalogue to its number', async ({ launch, sandbox }) => {
  const { kiosk, page, main } = await signedIn(launch, accounts.debtor)
  await page.getByRole('navigation').getByRole('link', { name: 'Adaugă solicitare' }).click()
  await expect(main.getByRole('link')).toHaveCount(27)
  await page.getByRole('searchbox').fill('elefant')
  await expect(main).toContainText('Nu am găsit nicio cerere')
  await page.getByRole('searchbox').fill('CLADIRE')
  await expect(main.getByRole('link')).toHaveText(['Declararea unei clădiri'])
  await main.getByRole('link').click()

  await expect(main.getByRole('listitem').first()).toHaveText('Copia actului de identitate')
  await continueTo(kiosk, 'Datele solicitantului')
  await expect(main).toContainText('Pasul 2 din 8')
  await expect(main).toContainText('Popescu Ștefan')
  await expect(page.getByRole('radio')).toBeChecked()
  await continueTo(kiosk, 'Calitatea solicitantului')
  await choose(kiosk, 'Coproprietar')
  await continueTo(kiosk, 'Coproprietarii')

  const coOwner = (number) => page.getByRole('group', { name: `Coproprietarul ${number}` })
  await fill(coOwner(1), { Nume: 'Dumitrescu', Prenume: 'Ioana', CNP: '2900721400340' })
  await coOwner(1).getByLabel('Județ').selectOption('Cluj')
  await kiosk.button('Adaugă un coproprietar').click()
  await expect(coOwner(2).getByLabel('Nume', { exact: true })).toBeFocused()
  await page.keyboard.type('Greșit')
  await kiosk.button('Adaugă un coproprietar').click()
  await fill(coOwner(3), { Nume: 'Marin', Prenume: 'Andrei', CNP: '1851105400562' })
  await kiosk.button('Șterge: Coproprietarul 2').click()
  await kiosk.submit()
  await expect(main.getByRole('alert').getByRole('button')).toHaveText([/^Coproprietarul 2, CNP: /])
  await fill(coOwner(2), { CNP: '1851105400561' })

  await coOwner(2).getByLabel('Localitate').fill('Iaș')
  expect(await fieldsRedrawnBy(page, () => page.keyboard.type('i'))).toEqual([])
  await coOwner(2).getByLabel('CNP', { exact: true }).press('End')
  expect(await fieldsRedrawnBy(page, () => page.keyboard.press('Backspace'))).toEqual(['CNP'])
  await page.keyboard.type('1')

  await continueTo(kiosk, 'Adresa proprietății')
  await fill(page, { Strada: 'Țepeș Vodă' })
  await kiosk.button('Înapoi').click()
  await expect(coOwner(2).getByLabel('Nume', { exact: true })).toHaveValue('Marin')
  await continueTo(kiosk, 'Adresa proprietății')
  await fill(page, { Număr: '12' })
  await continueTo(kiosk, 'Clădirea')

  await choose(kiosk, 'Nerezidențială')
  await fill(page, { 'Suprafața construită (m²)': '64,5', 'Anul construirii': '1978', 'Valoarea clădirii (lei)': '9' })
  await choose(kiosk, 'Rezidențială')
  await choose(kiosk, 'Beton armat sau cărămidă')
  await choose(kiosk, 'Da')
  await continueTo(kiosk, 'Actul de dobândire')
  await fill(page, { 'Numărul actului': '77', 'Data actului': '5.3.2026', 'Cota de proprietate (%) (opțional)': '150' })
  await kiosk.submit()
  await expect(main.getByRole('alert')).toContainText('Cota nu poate depăși 100%')
  await page.getByLabel('Cota de proprietate').fill('50')
  await continueTo(kiosk, 'Actele atașate')

  await attach(kiosk, 'Copia actului de identitate', 'ci.pdf')
  await kiosk.submit()
  await expect(main.getByRole('alert')).toContainText('Actul de dobândire: Câmp obligatoriu')
  await attach(kiosk, 'Actul de dobândire', 'contract.pdf')
  await continueTo(kiosk, REVIEW)
  for (const shown of ['Țepeș Vodă', 'Cluj', '64,5', '05/03/2026', 'contract.pdf'])
    await expect(main).toContainText(shown)
  await kiosk.submit()
  await expect(main.getByRole('alert').getByRole('button')).toHaveCount(2)
  await declare(kiosk)
  await kiosk.button('Trimite cererea').dblclick()
  const number = await filedNumber(kiosk)

  await page.goBack()
  await expect(stepTitle(kiosk, 'Adaugă solicitare')).toBeVisible()
  await page.goForward()
  await continueTo(kiosk, 'Datele solicitantului')
  await continueTo(kiosk, 'Calitatea solicitantului')
  await expect(page.getByRole('radio', { checked: true })).toHaveCount(0)

  const stored = await sandbox.forms()
  expect(stored.map(({ requestId }) => String(requestId))).toEqual([number])
  expect(stored[0].payload).toMatchObject({
    informatii: {
      coproprietari: [
        { nume: 'Dumitrescu', cnp: '2900721400340', judet: '13' },
        { nume: 'Marin', cnp: '1851105400561', oras: 'Iași' },
      ],
      suprafata: '64.5',
      tip_pereti: '1',
      valoarea_cladirii: '',
    },
    adresa_proprietate: { strada: 'Țepeș Vodă', numar: '12' },
    files: { ci: [{ original_name: 'ci.pdf' }], act_dobandire: [{ original_name: 'contract.pdf' }] },
  })
})

test('a refund to an IBAN, by someone who adds an address on the way', async ({ launch, sandbox }) => {
  const { kiosk, page, main } = await signedIn(launch, accounts.clear)
  await kiosk.goTo('dgitl-add-solicitare/13')
  await continueTo(kiosk, 'Datele solicitantului')
  await kiosk.submit()
  await expect(main.getByRole('alert')).toContainText('Alegeți sau adăugați o adresă')
  await kiosk.button('Adaugă o adresă').click()
  await fill(page.getByRole('dialog'), { Stradă: 'Zorilor', Număr: '3' })
  await kiosk.button('Salvează adresa').click()
  await expect(page.getByRole('radio', { name: /Zorilor/ })).toBeChecked()
  await continueTo(kiosk, 'Suma plătită în plus')
  await choose(kiosk, 'Impozit pe teren')
  await fill(page, { 'Motivul cererii': '<b>Plată dublă</b>' })

  await page.getByRole('navigation').getByRole('link', { name: 'Adaugă solicitare' }).click()
  await main.getByRole('link', { name: 'Restituirea unei sume plătite în plus' }).click()
  await expect(main).toContainText('Am păstrat ce ați completat')
  await continueTo(kiosk, 'Datele solicitantului')
  await continueTo(kiosk, 'Suma plătită în plus')
  await continueTo(kiosk, 'Restituirea')
  await fill(page, { 'Suma solicitată (lei)': '1234,5' })
  await choose(kiosk, 'Mandat poștal')
  await continueTo(kiosk, 'Adresa pentru mandatul poștal')
  await fill(page, { Stradă: 'Poștei', Număr: '1' })
  await continueTo(kiosk, 'Actele atașate')
  await attach(kiosk, 'Dovada plății', 'chitanta.pdf')
  await continueTo(kiosk, REVIEW)
  await declare(kiosk)

  // The change opens a block that has not been seen, and only then leads back to the review.
  await kiosk.button('Modifică: Restituirea').click()
  await choose(kiosk, 'Transfer bancar')
  await continueTo(kiosk, 'Contul bancar')
  await fill(page, { IBAN: 'RO49 AAAA 1B31 0075 9384 0001', Banca: 'Banca Exemplu' })
  await kiosk.submit()
  await expect(kiosk.field('IBAN')).toHaveAttribute('aria-invalid', 'true')
  await fill(page, { IBAN: 'ro49 aaaa 1b31 0075 9384 0000' })
  await continueTo(kiosk, REVIEW)
  for (const shown of ['Zorilor', '<b>Plată dublă</b>', '1.234,50 lei']) await expect(main).toContainText(shown)
  await expect(main).not.toContainText('Poștei')
  await kiosk.submit()
  await filedNumber(kiosk)

  expect(await sandbox.forms()).toMatchObject([
    {
      payload: {
        informatii: { suma_solicitata: '1234.5', metoda_restituirii: '3', motiv_solicitare: '<b>Plată dublă</b>' },
        banca: { iban: 'RO49AAAA1B31007593840000', banca: 'Banca Exemplu' },
        adresa_scutire: { strada: '', numar: '' },
      },
    },
  ])
})

test('a company draws a description that the sandbox never served', async ({ launch, sandbox }) => {
  const { kiosk, page, main } = await signedIn(launch, accounts.company)
  await kiosk.goTo('dgitl-add-solicitare/8')
  await expect(main.getByRole('alert')).toContainText('nu este disponibilă pentru contul dumneavoastră')

  await sandbox.fault({ path: '/api/dgitl/getFormInit', kind: 'error', messages: ['Indisponibil.'], times: 1 })
  await serveDescription(sandbox, {
    informatii: [
      section(
        '<img src=x> Stupina',
        select('specie', 'Specia', ['Albine', 'Bondari']),
        input('motiv_solicitare', 'Semnătura', { directive: 'signature-element' }),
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
  await kiosk.goTo('dgitl-add-solicitare/25')
  await expect(main.getByRole('alert')).toContainText('Indisponibil.')
  await kiosk.button('Încearcă din nou').click()
  await expect(main).toContainText('O parte din acest formular nu poate fi completată aici')

  await beginForm(kiosk, 25, '<img src=x> Stupina')
  await expect(page.getByLabel(/Capcană|Stupi$/)).toHaveCount(0)
  await choose(kiosk, 'Albine')
  await fill(page, { Semnătura: 'M. Ionescu', Stupi: '12' })
  await kiosk.field('În pastoral').check()
  await continueTo(kiosk, REVIEW)
  await expect(main).toContainText(accounts.company.companyName)
  await declare(kiosk)
  await kiosk.submit()
  await filedNumber(kiosk)

  const [{ payload }] = await sandbox.forms()
  expect(payload).toMatchObject({
    informatii: { specie: '1', motiv_solicitare: 'M. Ionescu', pastoral: true },
    stupina: { 0: { n: '12' } },
  })
  expect(payload.subsemnatul.source_sediu_social).not.toBe('-1')
})

test('a failed send loses nothing, and a lost one is resent only when confirmed', async ({ launch, sandbox }) => {
  const { kiosk, page, main } = await signedIn(launch, accounts.debtor)
  await fillVehicleDeclaration(kiosk)
  await sandbox.fault({ path: STORE, kind: 'error', status: 400, messages: ['Registratura este închisă.'], times: 1 })
  await kiosk.submit()
  await closeAlert(kiosk, 'Registratura este închisă.')

  await sandbox.fault({ path: STORE, kind: 'dropAfter', times: 1 })
  await kiosk.button('Trimite cererea').click()
  await expect(main.getByText('Nu știm dacă cererea a fost înregistrată')).toBeInViewport()
  await expect(main.getByRole('listitem').first()).toContainText('Declararea unui vehicul sub 12 tone')

  await main.getByRole('link', { name: 'Verifică lista solicitărilor' }).click()
  await expect(stepTitle(kiosk, REVIEW)).toBeHidden()
  await kiosk.goTo('dgitl-add-solicitare/4')
  await kiosk.button('Trimite din nou').click()
  await page.getByRole('alertdialog').getByRole('button', { name: 'Renunță' }).click()
  expect(await sandbox.calls(STORE)).toHaveLength(2)

  await kiosk.button('Trimite din nou').click()
  await kiosk.button('Am verificat, trimite').click()
  await filedNumber(kiosk)
  const [refused, ...later] = (await sandbox.calls(STORE)).map(({ body }) => body)
  expect(refused).toMatchObject({ informatii: { marca: 'Dacia Logan' }, files: { carte_identitate_auto: [{}] } })
  expect(later).toEqual([refused, refused])
})

test('an account without a CNP is told why it cannot file', async ({ launch, sandbox }) => {
  const { identifier, password } = accounts.debtor
  const answer = await fetch(`${sandbox.url}/api/auth/login-cnp`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ cnp_cui: identifier, password }),
  })
  const body = await answer.json()
  body.data.user.cnp = null
  await sandbox.fault({ path: '/api/auth/login-cnp', kind: 'reply', body })

  const { kiosk, main } = await signedIn(launch, accounts.debtor)
  await kiosk.goTo('dgitl-add-solicitare/4')
  await expect(main.getByRole('alert')).toContainText('nu are un CNP sau un CUI')
})

test('a list opened while a filing is on its way shows it when it lands', async ({ launch, sandbox }) => {
  const { kiosk, main } = await signedIn(launch, accounts.debtor)
  await fillVehicleDeclaration(kiosk)
  await sandbox.fault({ path: STORE, kind: 'slow', ms: 3000 })
  await sandbox.fault({ path: '/api/dgitl/solicitari-list', kind: 'hang', times: 1 })
  await kiosk.submit()
  await kiosk.goTo('dgitl-solicitari')
  await expect(main.getByText('3 solicitări')).toBeVisible({ timeout: 10_000 })
})
