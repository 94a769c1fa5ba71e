import { accounts, expect, test } from '../support/fixture.js'
import { samplePdf } from '../support/sample-files.js'
import { heading, reviewEverythingDue } from '../support/steps/payments.js'
import { fillCertificate, requestRows, saveAddress } from '../support/steps/account.js'

const answers = (path, data) => ({ path, kind: 'reply', body: { status_code: 200, data } })

test('home loads part by part, and the list is searched, filtered and paged', async ({ launch, sandbox }) => {
  await sandbox.addRequests(accounts.debtor, 23)
  await sandbox.fault({ path: '/api/get-taxes', kind: 'error', times: 1, messages: ['Evidența nu răspunde.'] })
  const kiosk = await launch()
  const { page, button } = kiosk
  const rows = requestRows(kiosk)
  await kiosk.signIn(accounts.debtor)

  await expect(page.getByText('Evidența nu răspunde.')).toBeVisible()
  await expect(rows).toHaveCount(3)
  await expect(page.getByRole('heading', { name: /Bonificație/ })).toBeVisible()
  await button('Încearcă din nou').click()
  await expect(page.getByText('1.635,56 lei')).toBeVisible()

  await button('Noutăți').click()
  await expect(page.getByRole('dialog').getByRole('heading', { name: /Bonificație/ })).toBeVisible()
  await page.getByRole('dialog').getByRole('link').first().click()
  await expect(page.getByRole('dialog')).toBeHidden()
  await page.getByRole('link', { name: 'Înapoi la listă' }).click()

  await expect(page.getByText('25 de solicitări')).toBeVisible()
  await expect(rows).toHaveCount(10)
  await button('Pagina următoare').click()
  await button('Pagina următoare').click()
  await expect(rows).toHaveCount(5)
  await kiosk.field('Stare').selectOption('În lucru')
  await expect(rows).toHaveCount(7)
  // The backend asks for white on this yellow.
  const badge = rows.first().getByText('În lucru')
  await expect(badge).toHaveCSS('background-color', 'rgb(247, 185, 36)')
  await expect(badge).toHaveCSS('color', 'rgb(0, 0, 0)')

  await page.getByRole('searchbox').fill('FISCALA rectificarea')
  await expect(rows.first()).toContainText('Rectificarea datelor din evidența fiscală')
  await rows.first().click()
  await page.getByRole('link', { name: 'Înapoi la listă' }).click()
  await expect(page.getByRole('searchbox')).toHaveValue('FISCALA rectificarea')

  await kiosk.goTo('dgitl-view-solicitare/999999')
  await expect(page.getByRole('alert')).toContainText('nu a fost găsită în contul dumneavoastră')
  await sandbox.fault(
    answers('/api/dgitl/solicitari-list', [
      { id_cerere: 1, reg_numar: 7, subject: '<i>Teren</i>', status_msg: 'Nouă', status_color: 'navy', created: 1e9 },
      { id_cerere: 8, reg_numar: null, subject: null, status_msg: null, status_color: 'url(x)', created: null },
    ]),
  )
  await page.getByRole('link', { name: 'Solicitările mele' }).click()
  await expect(rows).toHaveText([
    '<i>Teren</i>Nr. 7 (solicitarea 1) · depusă la 09/09/2001Nouă',
    'SolicitareNr. 8Stare necunoscută',
  ])
  await expect(rows.getByText('Nouă')).toHaveCSS('color', 'rgb(255, 255, 255)')
})

test('a reply with a file stays text, survives a failure and is not resent unasked', async ({ launch, sandbox }) => {
  const path = '/api/dgitl/solicitare-save-message'
  const typed = 'Suprafața: a < b & <b>nu</b> este 70'
  const kiosk = await launch()
  const { page, button, field } = kiosk
  await kiosk.signIn(accounts.debtor)
  await requestRows(kiosk).first().click()

  await field('Mesaj').fill(typed)
  await page
    .locator('input[type="file"]')
    .setInputFiles({ name: 'schiță.pdf', mimeType: 'application/pdf', buffer: await samplePdf() })
  await expect(button('Șterge schiță.pdf')).toBeVisible()
  await sandbox.fault({ path, kind: 'error', status: 504, times: 1, messages: ['Registratura este închisă.'] })
  await kiosk.submit()
  await expect(page.getByRole('alertdialog')).toContainText('Registratura este închisă.')
  await button('Închide').click()
  // A server that fails may have stored the reply first.
  await kiosk.submit()
  await button('Am verificat, trimite').click()
  await expect(page.getByRole('listitem').filter({ has: button('Deschide schiță.pdf') })).toContainText(typed)
  await expect(field('Mesaj')).toHaveValue('')
  await expect(button('Șterge schiță.pdf')).toBeHidden()

  await sandbox.fault({ path: '/api/dgitl/document', kind: 'reply', body: '%PDF-1.7\nrupt', times: 1 })
  await button('Deschide schiță.pdf').click()
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('deteriorat')
  await button('Închide').click()

  await sandbox.fault({ path, kind: 'dropAfter', times: 1 })
  await field('Mesaj').fill('Revin cu o întrebare.')
  await kiosk.submit()
  await expect(page.getByRole('listitem').getByText('Revin cu o întrebare.')).toBeVisible()
  await page.getByRole('link', { name: 'Verifică lista solicitărilor' }).click()
  await requestRows(kiosk).first().click()
  await expect(field('Mesaj')).toHaveValue('Revin cu o întrebare.')
  await kiosk.submit()
  await page.getByRole('alertdialog').getByRole('button', { name: 'Renunță' }).click()
  expect(await sandbox.messages()).toHaveLength(2)
})

test('neither the keyboard nor a mouse leaves a form that is being sent', async ({ launch, sandbox }) => {
  const kiosk = await launch()
  const { page, field } = kiosk
  const devtools = await page.context().newCDPSession(page)
  async function pressMouseBack() {
    for (const type of ['mousePressed', 'mouseReleased']) {
      await devtools.send('Input.dispatchMouseEvent', { type, button: 'back', x: 600, y: 300, clickCount: 1 })
    }
  }
  await kiosk.signIn(accounts.debtor)
  await requestRows(kiosk).first().click()
  await field('Mesaj').fill('O singură dată.')
  await sandbox.fault({ path: '/api/dgitl/solicitare-save-message', kind: 'slow', ms: 2000 })
  await kiosk.submit()
  await expect(page.getByRole('status').locator('.fui-Spinner')).toBeVisible()

  const address = page.url()
  await page.getByRole('link', { name: 'Setări', exact: true }).press('Enter')
  expect(await page.evaluate(() => location.href)).toBe(address)
  await pressMouseBack()
  await page.getByRole('button', { name: /Contrast/ }).press('Enter')
  await expect(page.locator('html')).toHaveAttribute('data-contrast', 'light')
  await expect(page.getByRole('listitem').getByText('O singură dată.')).toBeVisible()
  await expect(field('Mesaj')).toHaveValue('')

  await pressMouseBack()
  await expect(field('Mesaj')).toBeHidden()
})

test('a certificate goes from request to viewed PDF', async ({ launch, sandbox }) => {
  const kiosk = await launch()
  const { page, button } = kiosk
  await kiosk.signIn(accounts.debtor)
  await page.getByRole('link', { name: /Cere un certificat fiscal/ }).click()
  await expect(page.getByText('Aveți de plată 1.635,56 lei')).toBeVisible()
  await expect(page.getByRole('link', { name: 'Plătește datoriile' })).toHaveAttribute('href', /#\/plati$/)

  await button('Continuă').click()
  await expect(button('Bunuri: Alegeți cel puțin un bun')).toBeVisible()
  await page.getByRole('searchbox').fill('cladire')
  await page.getByRole('checkbox').check()
  await kiosk.submit()
  await kiosk.field('Succesiune').check()
  await button('Adaugă o adresă').click()
  await saveAddress(kiosk)
  await expect(page.getByRole('radio', { name: /Plopilor/ })).toBeChecked()
  await kiosk.submit()
  await expect(page.getByRole('main')).toContainText(/Apartament cu 3 camere.*Succesiune.*Strada Plopilor nr\. 7/s)
  await button('Trimite cererea').click()
  await expect(page.getByRole('heading', { name: 'Cererea a fost trimisă' })).toBeVisible()

  const [filed] = await sandbox.certificates()
  expect(filed.payload).toMatchObject({ loaded: [410_231], operatie: '1', scopcf: '2' })
  await sandbox.advance(filed.requestId)
  await sandbox.advance(filed.requestId)
  await page.getByRole('link', { name: 'Urmărește cererea' }).click()
  await requestRows(kiosk)
    .filter({ hasText: `solicitarea ${filed.requestId}` })
    .click()
  await page.getByRole('button', { name: /Deschide Certificat/ }).click()
  await expect(page.getByRole('dialog')).toContainText('Popescu Ștefan')
  await button('Închide').click()

  await test.step('a lost answer keeps the answers through a look at the list', async () => {
    await sandbox.fault({ path: '/api/dgitl/process-certificat', kind: 'dropBefore', times: 1 })
    await kiosk.goTo('setari')
    await page
      .getByRole('group', { name: /Plopilor/ })
      .getByRole('button', { name: 'Șterge' })
      .click()
    await button('Șterge adresa').click()
    await expect(page.getByRole('group', { name: /Plopilor/ })).toBeHidden()
    await kiosk.goTo('dgitl-cf-generate')
    await fillCertificate(kiosk)
    await kiosk.submit()
    await page.getByRole('link', { name: 'Verifică lista solicitărilor' }).click()
    await expect(requestRows(kiosk)).toHaveCount(3)
    await kiosk.goTo('dgitl-cf-generate')
    await button('Continuă').click()
    await expect(kiosk.field('Vânzare')).toBeChecked()
    await kiosk.submit()
    await button('Trimite cererea').click()
    await button('Am verificat, trimite').click()
    await expect(page.getByRole('heading', { name: 'Cererea a fost trimisă' })).toBeVisible()
    expect(await sandbox.certificates()).toHaveLength(2)
  })
})

test('bills that are paid and not yet booked are not asked for again', async ({ launch, sandbox }) => {
  const { debtor } = accounts
  await sandbox.settings({ bookingDelaySeconds: 3600 })
  const kiosk = await launch()
  const main = kiosk.page.getByRole('main')
  await kiosk.signIn(debtor)
  await reviewEverythingDue(kiosk)
  await main.getByRole('radio', { name: /cardul salvat/ }).check()
  await kiosk.field('Parolă').fill(debtor.password)
  await kiosk.submit()
  await expect(heading(kiosk, 'Plata a fost acceptată')).toBeVisible()

  await kiosk.page.getByRole('link', { name: 'Acasă' }).click()
  await expect(main).toContainText(/astăzi0,00 leiNu am socotit 1\.635,56 lei/)
  await expect(main.getByRole('link', { name: 'Plătește acum' })).toBeHidden()

  await sandbox.addDebts(debtor, [{ description: 'Taxă nouă', currentBani: 12_00 }])
  await kiosk.goTo('dgitl-cf-generate')
  await expect(main).toContainText(/Aveți de plată 12,00 lei.*1\.635,56 lei au fost trimiși recent la plată/)
})

test('every setting can be changed', async ({ launch, sandbox }) => {
  const { clear } = accounts
  const kiosk = await launch()
  const { page, button, field } = kiosk
  const main = page.getByRole('main')
  await kiosk.signIn(clear)
  await page.getByRole('link', { name: 'Setări' }).click()

  await expect(button('Arată CNP-ul')).toBeVisible()
  await expect(main).not.toContainText(clear.identifier)
  await button('Arată CNP-ul').click()
  await expect(main).toContainText(clear.identifier)

  await button('Modifică datele').click()
  await field('Nume').fill('Țăranu')
  await expect(field('Parola actuală')).toBeHidden()
  await kiosk.submit()
  await expect(page.getByRole('banner')).toContainText('Țăranu Ioana')

  await button('Modifică datele').click()
  await field('Email').fill('ioana@example.org')
  await field('Telefon').fill('0733 111 222')
  await field('Parola actuală').fill('nu-este-ea')
  await kiosk.submit()
  await expect(page.getByText('Parola nu este corectă.')).toBeVisible()
  await field('Parola actuală').fill(clear.password)
  await kiosk.submit()
  await expect(main).toContainText(/ioana@example\.org.*\+40733111222/)

  await button('Schimbă parola').click()
  await field('Parola actuală').fill(clear.password)
  await field('Parola nouă').fill('Alta parolă 9')
  await field('Confirmă parola').fill('Alta parolă 8')
  await kiosk.submit()
  await expect(page.getByText('Parolele nu coincid')).toBeVisible()
  await field('Confirmă parola').fill('Alta parolă 9')
  await kiosk.submit()
  await expect(page.getByText('Parola a fost schimbată.')).toBeVisible()

  await button('Adaugă o adresă').click()
  await field('Sector (opțional)').selectOption('3')
  await saveAddress(kiosk)
  await expect(main).toContainText('Strada Plopilor nr. 7, Sector 3, București')
  await button('Modifică').click()
  await field('Județ').selectOption({ label: 'Brașov' })
  await expect(field('Localitate')).toHaveValue('')
  await field('Localitate').fill('Râșnov')
  await saveAddress(kiosk, { number: '9A' })
  await expect(main).toContainText('Strada Plopilor nr. 9A, Râșnov, jud. Brașov')
  await button('Șterge').click()
  await button('Renunță').click()
  expect(await sandbox.calls('/api/cetatean/address/delete')).toEqual([])
  await button('Șterge').click()
  await button('Șterge adresa').click()
  await expect(main).toContainText('Nu aveți încă o adresă de domiciliu')

  await main.getByRole('radiogroup', { name: 'Culoarea antetului' }).getByLabel('Verde').check()
  await expect(page.getByRole('banner')).toHaveCSS('background-color', 'rgb(20, 83, 45)')
  await main.getByLabel('English').check()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Settings')
  await main.getByLabel('Română').check()

  await kiosk.signOut()
  await kiosk.signIn({ ...clear, password: 'Alta parolă 9' })
})
