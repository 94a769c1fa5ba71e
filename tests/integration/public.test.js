import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { helpHandlers } from '../../src/main/bridge/handlers/help.ts'
import { legalHandlers } from '../../src/main/bridge/handlers/legal.ts'
import { recoveryHandlers } from '../../src/main/bridge/handlers/recovery.ts'
import { registrationHandlers } from '../../src/main/bridge/handlers/registration.ts'
import { scratchFolder, startMain, useSandbox } from '../support/main.js'
import { samplePdf } from '../support/sample-files.js'
import { accounts } from 'dgitl-kiosk/testing/sandbox'
import { newcomers } from '../support/newcomers.js'

const sandbox = useSandbox()
const handlers = (services) => ({
  ...helpHandlers(services),
  ...legalHandlers(services),
  ...recoveryHandlers(services),
  ...registrationHandlers(services),
})
const start = (options) => startMain(sandbox, { handlers, ...options })

const bodies = async (path) => (await sandbox.calls(path)).filter((call) => call.path === path).map(({ body }) => body)
const reply = (path, data) => sandbox.fault({ path, kind: 'reply', times: 1, body: { status_code: 200, data } })
const failureOf = async (main, name, input) => (await main.call(name, input)).failure?.kind
const upload = async (main, name) =>
  (await main.value('attachments.upload', { name, bytes: new Uint8Array(samplePdf()) })).id
const twice = (password) => ({ password, confirmation: password })

describe('recovery', () => {
  const { email, identifier } = accounts.debtor
  const identity = { email, cnp_cui: identifier }
  const path = (name) => `/api/auth/password/${name}`

  async function withConfirmedCode() {
    const main = await start()
    await main.value('recovery.start', { email, taxId: identifier })
    expect(await main.value('recovery.verifyCode', { code: await sandbox.lastCode() })).toBe('accepted')
    return main
  }

  test('sends exactly the listed fields, with a leading zero and spaces kept', async () => {
    const main = await start()
    await main.value('recovery.start', { email: ` ${email.toUpperCase()} `, taxId: '1 580312 400122' })
    await main.value('recovery.resendCode')
    await reply(path('reset-verify-code'), { token: 'the-token' })
    expect(await main.value('recovery.verifyCode', { code: '01234' })).toBe('accepted')
    await reply(path('reset-password-update'), true)
    await main.value('recovery.setPassword', twice('  cu spații  '))

    expect(await bodies(path('reset-password-cnp'))).toEqual([identity])
    expect(await bodies(path('reset-password-resend-code'))).toEqual([identity])
    expect(await bodies(path('reset-verify-code'))).toEqual([{ ...identity, code: '01234' }])
    expect(await bodies(path('reset-password-update'))).toEqual([
      {
        ...identity,
        code: '01234',
        token: 'the-token',
        password: '  cu spații  ',
        password_confirmation: '  cu spații  ',
      },
    ])
  })

  test('leaves a wrong check digit to the backend', async () => {
    expect(await failureOf(await start(), 'recovery.start', { email, taxId: '1580312400123' })).toBe('rejected')
  })

  test.each([
    ['the visit has ended', (main) => main.call('visit.end')],
    [
      'another account is named',
      (main) => main.value('recovery.start', { email: accounts.clear.email, taxId: accounts.clear.identifier }),
    ],
    ['it has been used', (main) => main.value('recovery.setPassword', twice('Prima-parola'))],
  ])('forgets the reset token once %s', async (_when, happen) => {
    const main = await withConfirmedCode()
    await happen(main)
    await sandbox.clearCalls()
    expect(await main.value('recovery.setPassword', twice('Alta-parola'))).toBe('no-token')
    expect(await sandbox.calls('/api/')).toEqual([])
  })

  test('refuses passwords that differ or break the length rule, and keeps the token through a failure', async () => {
    const main = await withConfirmedCode()
    for (const chosen of [
      { password: 'Parola-unu', confirmation: 'Parola-doi' },
      twice('1234567'),
      twice('x'.repeat(51)),
    ]) {
      expect(await failureOf(main, 'recovery.setPassword', chosen)).toBe('invalid-input')
    }
    await sandbox.fault({ path: path('reset-password-update'), kind: 'dropBefore', times: 1 })
    expect(await failureOf(main, 'recovery.setPassword', twice('x'.repeat(50)))).toBe('unconfirmed')
    expect((await main.insist('recovery.setPassword', twice('x'.repeat(50)))).value).toBe('accepted')
  })
})

describe('registration', () => {
  const applicant = (who) => ({
    surname: who.lastName,
    firstName: who.firstName,
    email: who.email,
    phone: who.phone,
    companyName: who.companyName ?? '',
    newPassword: twice('Parola-noua'),
    termsAccepted: true,
  })
  const onWire = (who) => ({
    nume: who.lastName,
    prenume: who.firstName,
    cnp: Number(who.identifier),
    f_nume: who.companyName ?? '',
    email: who.email,
    telefon: `+4${who.phone}`,
    phone: { dialCode: '+40', internationalNumber: `+4${who.phone}`, isoCode: 'ro', nationalNumber: who.phone },
    password: 'Parola-noua',
    password_confirmation: 'Parola-noua',
    termeni_conditii: true,
  })
  const withPapers = async (main, who) => ({
    ...applicant(who),
    taxId: who.identifier,
    idCardCopy: [await upload(main, 'ci.pdf')],
    companyCertificate: [await upload(main, 'cui.pdf')],
  })
  const namesIn = (source) => (source === '' ? '' : JSON.parse(source).map((file) => file.original_name))

  test.each([
    ['person', ''],
    ['company', ['cui.pdf']],
  ])('registers and confirms a %s', async (kind, certificate) => {
    const main = await start()
    const { citizenId } = await main.value('registration.register', await withPapers(main, newcomers[kind]))
    const [{ file_ci_source, file_cui_source, ...sent }] = await bodies('/api/cetatean-register')
    expect(sent).toEqual({ ...onWire(newcomers[kind]), file_ci: '', file_cui: '' })
    expect([namesIn(file_ci_source), namesIn(file_cui_source)]).toEqual([['ci.pdf'], certificate])

    await main.value('registration.resendCode', { citizenId })
    const code = await sandbox.lastCode()
    await main.value('registration.confirmCode', { citizenId, code })
    expect(await bodies('/api/cetatean-resend-code')).toEqual([{ id: Number(citizenId) }])
    expect(await bodies('/api/cetatean-confirm-code')).toEqual([{ id: Number(citizenId), code }])
  })

  test('sends nothing for a company that lacks its name, its certificate, consent or a mobile', async () => {
    const main = await start()
    const whole = await withPapers(main, newcomers.company)
    for (const gap of [
      { companyName: ' ' },
      { companyName: 'A' },
      { companyCertificate: [] },
      { termsAccepted: false },
      { phone: '0213000000' },
    ]) {
      expect(await failureOf(main, 'registration.register', { ...whole, ...gap })).toBe('invalid-input')
    }
    expect(await bodies('/api/cetatean-register')).toEqual([])
  })

  test('tells what the backend knows of a CNP', async () => {
    const main = await start()
    const standing = ({ identifier }) => main.value('registration.checkTaxId', { taxId: identifier })
    expect(await standing(accounts.debtor)).toBe('registered')
    expect(await standing(accounts.enrolled)).toBe('enrolled')
    expect(await standing(newcomers.person)).toBe('free')
    for (const fault of [
      { kind: 'html', status: 404 },
      { kind: 'error', status: 400, messages: ['cnp lipsește'] },
      { kind: 'badShape' },
      { kind: 'dropBefore' },
    ]) {
      await sandbox.fault({ path: '/api/cetatean-register-check-cnp', times: 1, ...fault })
      expect(await standing(accounts.debtor)).toBe('unknown')
    }
  })

  describe('by PIN', () => {
    const { enrolled } = accounts
    const details = { ...applicant(enrolled), tradeRegister: '' }
    const checkPin = (main, pin) => main.call('registration.checkPin', { taxId: enrolled.identifier, pin })

    test('needs an accepted PIN, and sends the enrolment in place of papers', async () => {
      const main = await start()
      expect((await checkPin(main, '00000000')).failure.kind).toBe('rejected')
      expect(await failureOf(main, 'registration.activate', details)).toBe('invalid-input')
      await checkPin(main, enrolled.pin)
      await main.value('registration.activate', details)
      expect((await bodies('/api/auth/check-pin-register'))[0]).toEqual({
        cnp_cui: Number(enrolled.identifier),
        pin: '00000000',
      })
      expect(await bodies('/api/cetatean-register-inrolat')).toEqual([
        { ...onWire(enrolled), f_reg_com: '', id_inrolare: expect.any(Number) },
      ])
    })

    test('falls back on the older call when the newer is unknown, but never after a lost answer', async () => {
      const main = await start()
      await checkPin(main, enrolled.pin)
      await sandbox.fault({ path: '/api/cetatean-register-inrolat', kind: 'dropBefore', times: 1 })
      expect(await failureOf(main, 'registration.activate', details)).toBe('unconfirmed')
      expect(await bodies('/api/cetatean-register')).toEqual([])

      await sandbox.fault({ path: '/api/cetatean-register-inrolat', kind: 'html', status: 404, times: 1 })
      await reply('/api/cetatean-register', { id: 1, id_cet: 77, phone_no: '07xx' })
      expect((await main.insist('registration.activate', details)).value).toEqual({ citizenId: '77', phone: '07xx' })
    })
  })
})

describe('help', () => {
  const request = {
    surname: 'Pop',
    firstName: 'Ana',
    phone: '+40 722 000 301',
    email: 'ana@example.com',
    remarks: 'Un rând\n<b>altul</b>',
    attachmentIds: [],
  }

  test('reads FAQs with a title or a name', async () => {
    const main = await start()
    await reply('/api/getFAQPageSlug/RECUPERARE_PAROLA_PAGE', [
      { title: 'A', description: '<p>a</p>' },
      { name: 'B', description: null },
      { id: 3 },
    ])
    expect(await main.value('help.faqs')).toEqual([
      { title: 'A', html: '<p>a</p>' },
      { title: 'B', html: '' },
    ])
  })

  test('sends one request for a double tap, with exactly the listed fields', async () => {
    const main = await start()
    const [first, second] = await Promise.all([
      main.call('help.sendRequest', request),
      main.call('help.sendRequest', request),
    ])
    expect(first.value.reference).toMatch(/^\d+\/.+/)
    expect(second.failure.kind).toBe('busy')
    expect(await bodies('/api/suport-online')).toEqual([
      {
        nume: 'Pop',
        prenume: 'Ana',
        telefon: '0722000301',
        email: 'ana@example.com',
        observatii: request.remarks,
        documente_fotografii_source: '[]',
        files: { documente_fotografii: [] },
      },
    ])
  })

  test('calls a lost answer unconfirmed, and does not send again', async () => {
    await sandbox.fault({ path: '/api/suport-online', kind: 'dropAfter', times: 1 })
    expect(await failureOf(await start(), 'help.sendRequest', request)).toBe('unconfirmed')
    expect(await sandbox.tickets()).toHaveLength(1)
  })

  test("refuses the last visit's attachment", async () => {
    const main = await start()
    const attachmentIds = [await upload(main, 'ci.pdf')]
    await main.call('visit.end')
    expect(await failureOf(main, 'help.sendRequest', { ...request, attachmentIds })).toBe('invalid-input')
  })
})

test("gives the administrator's legal texts, and null for one that is not configured", async () => {
  const profileFolder = scratchFolder()
  writeFileSync(join(profileFolder, 'terms.txt'), 'Art. 1 <b>Obligații</b>\n')
  const main = await start({ profileFolder, config: { legal: { termsFile: 'terms.txt' } } })
  expect(await main.value('legal.text', { kind: 'terms' })).toMatchObject({ ro: 'Art. 1 <b>Obligații</b>' })
  expect(await main.value('legal.text', { kind: 'privacy' })).toBeNull()
})
