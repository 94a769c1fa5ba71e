import { decodeJwt } from 'jose'
import { expect, test } from 'vitest'
import { openSandbox, refusal, wireClient } from '../support/sandbox-wire.js'
import { accounts } from 'dgitl-kiosk/testing/sandbox'

const HOUR_SECONDS = 3600
const password = { password: 'AltăParolă9', password_confirmation: 'AltăParolă9' }
const identity = { email: accounts.debtor.email, cnp_cui: accounts.debtor.identifier }
const applicant = {
  nume: 'Țurcanu',
  prenume: 'Ana',
  email: 'ana@example.com',
  telefon: '+40722000999',
  phone: { dialCode: '+40', internationalNumber: '+40722000999', isoCode: 'ro', nationalNumber: '0722000999' },
  termeni_conditii: true,
  ...password,
}

test('a token names its issuer, expires, and can be refreshed within the window only', async () => {
  const { url, control, visitor, signIn } = await openSandbox()
  expect(refusal(await visitor.post('auth/login', { ...identity, password: 'greșită' }))).toMatch('nu sunt corecte')
  const citizen = await signIn(accounts.debtor)
  expect(decodeJwt(citizen.token).iss).toBe(`${url}/api/auth/login-cnp`)

  await control.settings({ clockOffsetSeconds: 2 * HOUR_SECONDS })
  const expired = await citizen.raw('cetatean/find-details')
  expect(expired.status).toBe(401)
  expect(Date.parse(expired.headers.get('Date'))).toBeGreaterThan(Date.now() + HOUR_SECONDS * 1000)
  const { token } = (await visitor.post('refresh-login', { token: citizen.token })).data
  expect(decodeJwt(token).iss).toBe(`${url}/api/refresh-login`)
  expect((await wireClient(url, token).get('cetatean/find-details')).data.user.email).toBe(identity.email)

  await control.settings({ refreshWindowSeconds: 60 })
  expect((await visitor.post('refresh-login', { token: citizen.token })).status_code).toBe(401)
})

test('a recovery code lasts an hour and five attempts, and its token works once', async () => {
  const { control, visitor, signIn } = await openSandbox()
  const call = (step, more) => visitor.post(`auth/password/reset-${step}`, { ...identity, ...more })
  const newCode = async () => (await call('password-resend-code')) && control.lastCode(accounts.debtor.phone)
  expect((await call('password-cnp')).data).toEqual({ phone: '07*****101' })

  let code = await newCode()
  for (let attempt = 0; attempt < 5; attempt++) {
    expect(refusal(await call('verify-code', { code: '00000' }))).toMatch('nu este corect')
  }
  expect(refusal(await call('verify-code', { code }))).toMatch('Prea multe')

  code = await newCode()
  await control.settings({ clockOffsetSeconds: HOUR_SECONDS })
  expect(refusal(await call('verify-code', { code }))).toMatch('a expirat')

  code = await newCode()
  const { token } = (await call('verify-code', { code })).data
  expect((await call('password-update', { code, token, ...password })).status_code).toBe(200)
  expect(refusal(await call('password-update', { code, token, ...password }))).toMatch('nu mai este valabilă')
  expect((await signIn({ ...accounts.debtor, ...password })).token).toBeTruthy()
})

test.each([
  ['unconfirmedPhone', 1, 'sms'],
  ['unconfirmedEmail', 2, 'email'],
])('%s signs in only after its code', async (key, validation, format) => {
  const { control, visitor } = await openSandbox()
  const { id, code_validation, data } = await visitor.post('auth/login', accounts[key])
  expect([code_validation, data]).toEqual([validation, undefined])
  await visitor.post('cetatean-resend-code', { id, format })
  await visitor.post('cetatean-confirm-code', { id, format, code: await control.lastCode() })
  expect((await visitor.post('auth/login', accounts[key])).code_validation).toBe(0)
})

test('registration wants a right identifier and a genuine file', async () => {
  const { control, visitor } = await openSandbox()
  expect(refusal(await visitor.upload('virus.pdf', 'MZ'))).toMatch('doar imagini')
  const file = (await visitor.upload('buletin țară.pdf')).data
  expect(file.original_name).toBe('buletin țară.pdf')
  const register = (cnp, record) =>
    visitor.post('cetatean-register', {
      ...applicant,
      cnp,
      file_ci_source: JSON.stringify([record]),
      file_cui_source: '',
    })

  expect(refusal(await register(1800101400017, file))).toMatch('nu este valid')
  expect(refusal(await register(1800101400016, { ...file, size: 1 }))).toMatch('fișiere')
  for (const key of ['debtor', 'clear', 'unconfirmedPhone', 'unconfirmedEmail']) {
    expect(refusal(await register(Number(accounts[key].identifier), file))).toMatch('Există deja')
  }
  const { id_cet } = (await register(1800101400016, file)).data
  await visitor.post('cetatean-confirm-code', { id: id_cet, code: await control.lastCode() })
  expect((await visitor.post('auth/login', applicant)).data.user).toMatchObject({ cnp: '1800101400016', type: 1 })
})

test('an enrolment opens with its newest PIN and is spent by registering', async () => {
  const { control, visitor } = await openSandbox()
  const cnp_cui = Number(accounts.enrolled.identifier)
  const status = async () => (await visitor.post('cetatean-register-check-cnp', { cnp_cui })).data
  const checkPin = (pin) => visitor.post('auth/check-pin-register', { cnp_cui, pin })
  expect(await status()).toEqual({ registered: false, inrolat: true })
  expect((await checkPin(accounts.enrolled.pin)).data.nume).toBe(accounts.enrolled.lastName)

  await visitor.post('cetatean-reset-pin-code-inrolare', { cnp_cui })
  expect(refusal(await checkPin(accounts.enrolled.pin))).toMatch('nu este corect')
  const { id_inrolare } = (await checkPin(await control.lastCode())).data
  await visitor.post('cetatean-register-inrolat', { ...applicant, cnp: cnp_cui, id_inrolare })
  expect(await status()).toEqual({ registered: true, inrolat: false })
})

test("addresses and uploads are their owner's alone", async () => {
  const { control, signIn } = await openSandbox()
  const [owner, other] = [await signIn(accounts.debtor), await signIn(accounts.clear)]
  const [home] = (await owner.get('cetatean/address/list')).data.domiciliu
  expect((await other.get(`cetatean/address/delete/${home.id}`)).status_code).toBe(404)
  expect((await other.post('cetatean/address/save', home)).status_code).toBe(404)
  await owner.post('cetatean/address/save', { ...home, numar: '14' })
  expect((await owner.get('cetatean/address/list')).data.domiciliu).toEqual([{ ...home, numar: '14' }])

  const files = [(await owner.upload()).data]
  const ticket = {
    ...applicant,
    observatii: 'Ajutor',
    documente_fotografii_source: JSON.stringify(files),
    files: { documente_fotografii: files },
  }
  expect(refusal(await other.post('dgitl/suport-online', ticket))).toMatch('fișiere')
  await owner.post('dgitl/suport-online', ticket)
  expect(await control.tickets()).toMatchObject([{ account: accounts.debtor.identifier, payload: ticket }])
})

test("a profile takes new details, but not another account's email or a nameless company", async () => {
  const { signIn } = await openSandbox()
  const company = await signIn(accounts.company)
  const profile = { ...applicant, ci_serie: '', ci_numar: '', f_nume: 'Alt Nume SRL', f_reg_com: 'J40/1/2020' }
  const update = async (changes) => refusal(await company.post('cetatean/profile-update', { ...profile, ...changes }))
  expect(await update({ email: accounts.debtor.email })).toMatch('Există deja')
  expect(await update({ f_nume: '' })).toMatch('Denumirea firmei')
  await update({ cnp: '19' })
  expect((await company.get('cetatean/find-details')).data.user).toMatchObject({
    cnp: accounts.company.identifier,
    f_nume: profile.f_nume,
    telefon: applicant.phone.nationalNumber,
  })
})

test('a visitor gets FAQs for password recovery only, and the announcements', async () => {
  const { visitor } = await openSandbox()
  expect((await visitor.get('getFAQPageSlug/RECUPERARE_PAROLA_PAGE')).data[0].description).toContain('<strong>')
  expect((await visitor.get('getFAQPageSlug/LOGIN_PAGE')).data).toEqual([])
  expect((await visitor.get('announcements/cetatean')).data[0].created).toMatch(/^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d$/)
})
