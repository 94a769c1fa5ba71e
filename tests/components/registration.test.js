import { newcomers } from '../support/newcomers.js'
import { expect, test } from 'vitest'
import { useSandbox } from '../support/main.js'
import { accounts } from 'dgitl-kiosk/testing/sandbox'
import { openPortal } from './support/portal.js'
import {
  attach,
  choose,
  closeAlert,
  closeToast,
  continueTo,
  control,
  enterCode,
  errorSummary,
  field,
  fill,
  press,
  reply,
  shows,
  signIn,
  stopsShowing,
  submit,
} from './support/steps.js'

const ID_CARD = /actului de identitate/
const { person, company } = newcomers
const sandbox = useSandbox()

async function choosePasswordAndAccept(password) {
  await fill({ Parolă: password, 'Confirmă parola': password })
  await choose('Accept termenii și condițiile')
}

async function confirmAndSignIn(who) {
  await enterCode(sandbox, who.phone)
  await control('Am terminat')
  await press('Intră în cont')
  expect(await field('CNP sau CUI')).toHaveValue('')
  await signIn(who)
  await shows(`${who.lastName} ${who.firstName}`)
}

test('a person registers from the short sign-up page, which fills in the later steps', async () => {
  await openPortal(sandbox, '/pages/register-boxed')
  await fill({ 'Nume de utilizator': person.lastName, Email: person.email })
  await choosePasswordAndAccept(person.password)
  await press('Citește termenii')
  await shows('Îl puteți cere la ghișeu')
  await press('Închide')
  await submit()

  await fill({ 'CNP sau CUI': person.identifier.slice(0, 12) })
  await submit()
  await shows('Ați introdus 12 cifre')
  await fill({ 'CNP sau CUI': accounts.debtor.identifier })
  await submit()
  expect(await errorSummary()).toHaveTextContent('Există deja un cont')
  await fill({ 'CNP sau CUI': person.identifier })
  await submit()

  expect(await field('Nume')).toHaveValue(person.lastName)
  expect(await field('Email')).toHaveValue(person.email)
  await fill({ Prenume: person.firstName, 'Telefon mobil': person.phone })
  await submit()
  await attach(ID_CARD, 'buletin.pdf')
  await submit()
  expect(await field('Parolă')).toHaveValue(person.password)
  await submit()
  await confirmAndSignIn(person)
})

test('a company registers on a backend that lacks the CNP check, and a refusal loses nothing', async () => {
  await sandbox.fault({ path: '/api/cetatean-register-check-cnp', kind: 'html', status: 404 })
  await openPortal(sandbox, '/auth/register')
  await fill({ 'CNP sau CUI': `RO ${company.identifier}` })
  await submit()
  await fill({
    'Denumirea firmei': company.companyName,
    Nume: company.lastName,
    Prenume: company.firstName,
    Email: accounts.debtor.email,
    'Telefon mobil': company.phone,
  })
  await submit()
  await attach(ID_CARD, 'buletin.pdf')
  await submit()
  expect(await errorSummary()).toHaveTextContent('certificatului de înregistrare al firmei: Câmp obligatoriu')
  await attach(/certificatului de înregistrare/, 'certificat.pdf')
  await submit()
  await fill({ Parolă: company.password, 'Confirmă parola': company.password })
  await submit()
  expect(await errorSummary()).toHaveTextContent('trebuie să acceptați termenii')
  await choose('Accept termenii și condițiile')
  await submit()

  await closeAlert('Există deja un cont cu această adresă de email.')
  await press('Înapoi')
  await press('Înapoi')
  await fill({ Email: company.email })
  await continueTo('Acte')
  await continueTo('Verificați datele și alegeți o parolă')
  await continueTo('Confirmați numărul de telefon')
  await confirmAndSignIn(company)
  await shows(company.companyName)
})

test('a new PIN replaces the lost one, and activates the account', async () => {
  const who = { ...accounts.enrolled, password: 'Parola-noua-3' }
  await openPortal(sandbox, '/auth/login', { terminal: { smsResendSeconds: 0.05 } })
  await fill({ 'CNP sau CUI': who.identifier })
  await press(/^Nu am cont/)
  await press(/^Activează contul cu PIN/)
  await press('Cere un PIN nou')
  await closeToast('Un PIN nou a fost trimis')
  await fill({ PIN: who.pin })
  await submit()
  await closeAlert('PIN-ul introdus nu este corect.')
  await enterCode(sandbox, who.phone, 'PIN')
  expect(await field('Email')).toHaveValue(who.email)
  await submit()
  await choosePasswordAndAccept(who.password)
  await submit()

  // The PIN, the first code, and two more: the wait between two codes ends.
  while ((await sandbox.outbox()).length < 4) await press('Retrimite SMS')
  await stopsShowing('Vă rugăm așteptați!')
  await confirmAndSignIn(who)
})

test('a company activates in English, from a record with gaps and with numbers for text', async () => {
  const { identifier, companyName, lastName, firstName, email, phone, password } = company
  const record = { nume: lastName, prenume: null, telefon: Number(phone), f_nume: companyName, id_inrolare: '7' }
  await sandbox.fault(reply('/api/auth/check-pin-register', { ...record, f_reg_com: 'J40/123/2020' }))
  await sandbox.fault(reply('/api/cetatean-register-inrolat', { id_cet: '90', phone_no: null }))
  await sandbox.fault(reply('/api/cetatean-confirm-code', []))

  await openPortal(sandbox, '/auth/inregistrare')
  await press('English')
  await fill({ 'CNP or CUI': `RO ${identifier}`, PIN: 'aB12cD34' })
  await submit()
  expect(await field('Company name')).toHaveValue(companyName)
  await submit()
  expect(await errorSummary()).toHaveTextContent('First name')
  await fill({ 'First name': firstName, Email: email })
  await submit()
  await fill({ Password: password, 'Confirm password': password })
  await choose('I accept the terms and conditions')
  await submit()
  await fill({ 'SMS code': '01234' })
  await continueTo('Your account is ready')

  const cui = Number(identifier)
  expect((await sandbox.calls('/api')).map(({ body }) => body)).toMatchObject([
    { cnp_cui: cui, pin: 'aB12cD34' },
    { cnp: cui, f_nume: companyName, f_reg_com: 'J40/123/2020', id_inrolare: 7, telefon: `+4${phone}` },
    { id: 90, code: '01234' },
  ])
  expect((await sandbox.calls('/api/cetatean-confirm-code'))[0].body.format).toBeUndefined()
})
