import { accounts, expect, test } from '../support/fixture.js'
import * as steps from '../support/steps/public.js'

const { attach, closeAlert, closeToast, enterCode, fill, heading, link, newcomers } = steps

async function confirmAndSignIn(kiosk, sandbox, who) {
  await enterCode(kiosk, sandbox, who.phone)
  await link(kiosk, 'Intră în cont').click()
  await kiosk.signIn(who)
  await expect(kiosk.page.getByRole('banner')).toContainText(`${who.lastName} ${who.firstName}`)
}

test('registers a person and a company', async ({ launch, sandbox }) => {
  const kiosk = await launch()
  const { page } = kiosk
  const { person, company } = newcomers

  await test.step('a person, from the short sign-up page', async () => {
    await kiosk.goTo('pages/register-boxed')
    await fill(kiosk, { 'Nume de utilizator': person.lastName, Email: person.email })
    await steps.choosePasswordAndAccept(kiosk, person.password)
    await kiosk.button('Citește termenii').click()
    await expect(page.getByRole('dialog')).toContainText('Îl puteți cere la ghișeu')
    await kiosk.button('Închide').click()
    await kiosk.button('Creează cont').click()

    await kiosk.field('CNP sau CUI').fill(person.identifier.slice(0, 12))
    await kiosk.submit()
    await expect(page.getByText('Ați introdus 12 cifre')).toBeVisible()
    await kiosk.field('CNP sau CUI').fill(accounts.debtor.identifier)
    await kiosk.submit()
    await expect(page.getByRole('alert')).toContainText('Există deja un cont')
    await kiosk.field('CNP sau CUI').fill(person.identifier)
    await kiosk.submit()

    await expect(kiosk.field('Nume')).toHaveValue(person.lastName)
    await expect(kiosk.field('Email')).toHaveValue(person.email)
    await fill(kiosk, { Prenume: person.firstName, 'Telefon mobil': person.phone })
    await kiosk.submit()
    await attach(kiosk, steps.pngFile())
    await kiosk.submit()
    await expect(kiosk.field('Parolă')).toHaveValue(person.password)
    await kiosk.submit()
    await confirmAndSignIn(kiosk, sandbox, person)
    await kiosk.signOut()
  })

  await test.step('a company, on a backend that lacks the CNP check', async () => {
    await sandbox.fault({ path: '/api/cetatean-register-check-cnp', kind: 'html', status: 404 })
    await link(kiosk, 'Creează cont').click()
    await expect(heading(kiosk, 'Creare cont')).toBeVisible()
    await expect(kiosk.field('CNP sau CUI')).toHaveValue('')
    await kiosk.field('CNP sau CUI').fill(`RO ${company.identifier}`)
    await kiosk.submit()
    await steps.fillContactDetails(kiosk, { ...company, email: person.email })
    await kiosk.submit()
    await attach(kiosk, steps.pngFile())
    await kiosk.submit()
    await expect(page.getByRole('alert')).toContainText('certificatului de înregistrare al firmei: Câmp obligatoriu')
    await attach(kiosk, steps.pdfFile(), 1)
    await kiosk.submit()
    await fill(kiosk, { Parolă: company.password, 'Confirmă parola': company.password })
    await kiosk.submit()
    await expect(page.getByRole('alert')).toContainText('trebuie să acceptați termenii')
    await kiosk.field('Accept termenii și condițiile').check()
    await kiosk.submit()

    // A refusal loses nothing: only the email is typed again.
    await closeAlert(kiosk, 'Există deja un cont cu această adresă de email.')
    await kiosk.button('Înapoi').click()
    await kiosk.button('Înapoi').click()
    await kiosk.field('Email').fill(company.email)
    for (const next of ['Acte', 'Verificați datele și alegeți o parolă', 'Confirmați numărul de telefon']) {
      await kiosk.submit()
      await expect(heading(kiosk, next)).toBeVisible()
    }
    await confirmAndSignIn(kiosk, sandbox, company)
    await expect(page.getByRole('banner')).toContainText(company.companyName)
  })
})

test('activates by PIN, and confirms a phone and an email at sign-in', async ({ launch, sandbox }) => {
  const kiosk = await launch({ smsResendSeconds: 0.2 })
  const { page } = kiosk

  await test.step('a new PIN replaces the lost one', async () => {
    const who = { ...accounts.enrolled, password: 'Parola-noua-3' }
    await kiosk.field('CNP sau CUI').fill(who.identifier)
    await link(kiosk, 'Activează contul cu PIN').click()
    await kiosk.button('Cere un PIN nou').click()
    await closeToast(kiosk, 'Un PIN nou a fost trimis')
    await kiosk.field('PIN').fill(who.pin)
    await kiosk.submit()
    await closeAlert(kiosk, 'PIN-ul introdus nu este corect.')
    await enterCode(kiosk, sandbox, who.phone, 'PIN')
    await expect(kiosk.field('Email')).toHaveValue(who.email)
    await kiosk.submit()
    await steps.choosePasswordAndAccept(kiosk, who.password)
    await kiosk.submit()

    // The PIN, the first code, and two more: the cooldown ends.
    await expect(async () => {
      await kiosk.button('Retrimite SMS').click()
      expect((await sandbox.outbox()).length).toBeGreaterThanOrEqual(4)
    }).toPass()
    await expect(page.getByText('Vă rugăm așteptați!')).toBeHidden()
    await confirmAndSignIn(kiosk, sandbox, who)
    await kiosk.signOut()
  })

  async function signInOnceConfirmed() {
    await expect(page.getByText('Contul a fost confirmat.')).toBeVisible()
    await kiosk.submit()
    await expect(kiosk.button('Deconectare')).toBeVisible()
    await kiosk.signOut()
  }

  await test.step('the phone, with every message of a refusal shown', async () => {
    const who = accounts.unconfirmedPhone
    await fill(kiosk, { 'CNP sau CUI': who.identifier, Parolă: who.password })
    await kiosk.submit()
    await kiosk.button('Înapoi').click()
    await expect(kiosk.field('Parolă')).toHaveValue('')
    await kiosk.field('Parolă').fill(who.password)
    await kiosk.submit()
    const messages = ['Cod greșit.', 'Mai aveți două încercări.']
    await sandbox.fault({ path: '/api/cetatean-confirm-code', kind: 'error', status: 400, messages, times: 1 })
    await enterCode(kiosk, sandbox, who.phone)
    await closeAlert(kiosk, messages.join(' '))
    await kiosk.submit()
    await signInOnceConfirmed()
  })

  await test.step('the email, from the email page', async () => {
    const who = accounts.unconfirmedEmail
    await link(kiosk, 'Intră cu adresa de email').click()
    await fill(kiosk, { Email: who.email, Parolă: who.password })
    await kiosk.submit()
    await enterCode(kiosk, sandbox, who.email, 'Cod din email')
    await signInOnceConfirmed()
    const confirmations = await sandbox.calls('/api/cetatean-confirm-code')
    expect(confirmations.map(({ body }) => body.format)).toEqual([undefined, 'sms', 'sms', 'email'])
  })

  await test.step('a company, in English, from a record with gaps and numbers for text', async () => {
    const { identifier, companyName, lastName, firstName, email, phone, password } = newcomers.company
    const reply = (path, data) => sandbox.fault({ path, kind: 'reply', body: { status_code: 200, data } })
    const record = { nume: lastName, prenume: null, telefon: Number(phone), f_nume: companyName, id_inrolare: '7' }
    await reply('/api/auth/check-pin-register', { ...record, f_reg_com: 'J40/123/2020' })
    await reply('/api/cetatean-register-inrolat', { id_cet: '90', phone_no: null })
    await reply('/api/cetatean-confirm-code', [])
    await sandbox.clearCalls()

    await kiosk.button('English').click()
    await link(kiosk, 'Activate with a PIN').click()
    await fill(kiosk, { PIN: 'aB12cD34', 'CNP or CUI': `RO ${identifier}` })
    await kiosk.submit()
    await expect(kiosk.field('Company name')).toHaveValue(companyName)
    await kiosk.submit()
    await expect(page.getByRole('alert')).toContainText('First name')
    await fill(kiosk, { 'First name': firstName, Email: email })
    await kiosk.submit()
    await fill(kiosk, { Password: password, 'Confirm password': password })
    await kiosk.field('I accept the terms and conditions').check()
    await kiosk.submit()
    await kiosk.field('SMS code').fill('01234')
    await kiosk.submit()
    await expect(heading(kiosk, 'Your account is ready')).toBeVisible()
    await link(kiosk, 'Sign in').click()
    await expect(kiosk.field('CNP or CUI')).toHaveValue(`RO ${identifier}`)
    expect(await page.getByText('You have signed out').count()).toBe(0)

    const cui = Number(identifier)
    expect((await sandbox.calls('/api')).map(({ body }) => body)).toMatchObject([
      { cnp_cui: cui, pin: 'aB12cD34' },
      { cnp: cui, f_nume: companyName, f_reg_com: 'J40/123/2020', id_inrolare: 7, telefon: `+4${phone}` },
      { id: 90, code: '01234' },
    ])
  })
})

test('the demo fills in either sign-in form, and marks its terms as a sample', async ({ launch }) => {
  const kiosk = await launch({ backend: 'sandbox' })
  const { page } = kiosk
  await kiosk.goTo('pages/register-boxed')
  await kiosk.button('Citește termenii').click()
  await expect(page.getByRole('dialog')).toContainText('Text de exemplu')
  await kiosk.button('Închide').click()

  await kiosk.button('Mesaje și conturi').click()
  await page.getByRole('dialog').getByRole('button').first().click()
  await expect(kiosk.field('CNP sau CUI')).toHaveValue(accounts.debtor.identifier)
  await link(kiosk, 'Intră cu adresa de email').click()
  await expect(kiosk.field('Email')).toHaveValue(accounts.debtor.email)
  await kiosk.submit()
  await expect(kiosk.button('Deconectare')).toBeVisible()
})
