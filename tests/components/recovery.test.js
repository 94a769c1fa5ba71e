import { screen } from '@testing-library/react'
import { expect, onTestFinished, test, vi } from 'vitest'
import { SIGN_IN_AFTER_RECOVERY_MS } from '../../src/shared/limits.ts'
import { useSandbox } from '../support/main.js'
import { accounts } from 'dgitl-kiosk/testing/sandbox'
import { openPortal } from './support/portal.js'
import {
  closeAlert,
  closeToast,
  control,
  enterCode,
  field,
  fill,
  goTo,
  heading,
  pageText,
  press,
  reply,
  shows,
  signIn,
  stopsShowing,
  submit,
} from './support/steps.js'

const API = '/api/auth/password'
const ROUTE = '/auth/recuperare-parola'
const { email, identifier, phone } = accounts.debtor
const sandbox = useSandbox()

async function openCodeStep() {
  // Long enough that a second press is too soon on any machine.
  const page = await openPortal(sandbox, ROUTE, { terminal: { smsResendSeconds: 600 } })
  await fill({ Email: email, 'CNP sau CUI': identifier })
  await submit()
  await shows(/trimis prin SMS la numărul .*101/)
  return page
}

test('the forgot-password pages lead in with the email, which stays out of the history', async () => {
  await openPortal(sandbox, '/pages/forgot-password-boxed')
  await press('Autentificare în contul existent')
  await heading('Autentificare')
  await goTo('/pages/forgot-password')
  await fill({ Email: email })
  await submit()
  await heading('Recuperare parolă')
  expect(await field('Email')).toHaveValue(email)
  expect(location.href + JSON.stringify(history.state)).not.toContain('popescu')
  await shows('Copyright © 2021-2023')
})

test('the first step says what is missing, and sends nothing until it is valid', async () => {
  const { user } = await openPortal(sandbox, ROUTE)
  await fill({ Email: email })
  const next = await control('Pasul următor')
  expect(next).toHaveAttribute('aria-disabled', 'true')
  expect(next).toHaveAccessibleDescription('Mai aveți de completat: CNP sau CUI.')
  await user.type(await field('Email'), '{Enter}')
  await closeAlert('Emailul sau CNP|CUI introdus nu este valid.')
  await fill({ Email: 'stefan', 'CNP sau CUI': identifier })
  await submit()
  await closeAlert('Emailul introdus nu este valid.')
  expect(await sandbox.calls(API)).toEqual([])

  // A wrong check digit is a hint, not a block.
  await fill({ Email: email, 'CNP sau CUI': `${identifier.slice(0, -1)}0` })
  expect(next).not.toHaveAttribute('aria-disabled', 'true')
})

test('a refusal shows its last message, and an answer that cannot be read the general one', async () => {
  await openPortal(sandbox, ROUTE)
  await fill({ Email: email, 'CNP sau CUI': identifier })
  await sandbox.fault({ path: API, kind: 'error', status: 400, messages: ['Primul', 'Ultimul'], times: 1 })
  await submit()
  expect(await screen.findByRole('alertdialog')).toHaveAccessibleDescription('Ultimul')
  await closeAlert('Ultimul')
  await sandbox.fault({ path: API, kind: 'html', status: 404, times: 1 })
  await submit()
  await closeAlert(/^AtențieNe pare rău, am întâmpinat o problemă\..*prin butonul de suport IT\.Închide/)
  // A page in place of the answer does not show that no code was sent.
  await sandbox.fault({ path: API, kind: 'html', status: 200, times: 1 })
  await submit()
  await closeAlert(/^AtențieNe pare rău, am întâmpinat o problemă\..*suport IT\.\s*Nu am primit.*să fi reușit/)
})

test('the code can be sent again, but not at once', async () => {
  await openCodeStep()
  await fill({ 'Cod SMS': '00000' })
  await press('Retrimite SMS')
  await closeToast('Codul a fost retrimis prin SMS.')
  expect(await field('Cod SMS')).toHaveValue('')
  await press('Retrimite SMS')
  await press('Retrimite SMS')
  expect(screen.getAllByLabelText('Timp rămas')).toHaveLength(1)
  await shows('Puteți trimite următorul cod prin SMS în aproximativ 1 minut.')
  expect(await sandbox.outbox()).toHaveLength(2)
})

test('starting again after a refused code sends a new one', async () => {
  await openCodeStep()
  await fill({ 'Cod SMS': '00000' })
  await submit()
  await closeAlert('Codul introdus nu este corect.')
  await press('Înapoi')
  await submit()
  await field('Cod SMS')
  expect(await sandbox.outbox()).toHaveLength(2)
})

test('a missing, long or unaccepted code is explained, and going back loses nothing', async () => {
  await openCodeStep()
  await submit()
  await closeAlert('Vă rugăm să completați codul primit prin SMS.')
  expect(await field('Cod SMS')).toHaveAccessibleDescription(/valabil 1h/)
  expect(await field('Cod SMS')).toHaveAccessibleDescription(/Câmp obligatoriu/)
  await fill({ 'Cod SMS': '123456' })
  await shows('Codul trebuie să conțină 5 cifre')

  await sandbox.fault(reply(API, {}, 1))
  await enterCode(sandbox, phone)
  await closeAlert('Codul trimis nu este corect. Vă rugăm să încercați din nou.')
  await press('Înapoi')
  expect(await field('CNP sau CUI')).toHaveValue(identifier)
})

test('the new password is checked, and afterwards no page is prefilled', async () => {
  const password = ' altă parolă '
  const { main } = await openCodeStep()
  await enterCode(sandbox, phone)
  await closeToast('Cod confirmat cu succes. Vă rugăm să introduceți parola dorită.')
  expect(pageText()).not.toContain('Retrimite SMS')

  await fill({ 'Parola nouă': 'scurtă', 'Confirmă parola': 'x'.repeat(51) })
  await shows(/Minim 8 caractere.*Max 50 caractere/)
  await fill({ 'Confirmă parola': password, 'Parola nouă': password.trim() })
  await submit()
  await shows('Parolele nu coincid')
  await fill({ 'Parola nouă': password })
  await stopsShowing('Parolele nu coincid')

  for (const label of ['Parola nouă', 'Confirmă parola']) {
    const input = await field(label)
    expect(input).toHaveAttribute('type', 'password')
    await press('Arată parola', input.closest('[data-field]'))
    expect(input).toHaveAttribute('type', 'text')
  }
  await submit()
  await closeToast('Felicitări! Actualizarea parolei s-a realizat cu succes.')
  await shows('Parola a fost actualizată cu succes.')
  await control('Am terminat')

  for (const [route, label] of [
    ['/auth/login', 'CNP sau CUI'],
    ['/pages/login-boxed', 'Email'],
    ['/auth/register', 'CNP sau CUI'],
  ]) {
    await goTo(route)
    expect(await field(label), route).toHaveValue('')
  }
  await goTo('/auth/login')
  await press('Suport online')
  await press('Completează solicitarea online')
  expect(await field('Email')).toHaveValue('')
  await main.signIn({ identifier, password })
})

test('the code step is ready for typing, says what to do about a wrong number, and sends one SMS', async () => {
  await openCodeStep()
  await expect.poll(() => document.activeElement).toBe(await field('Cod SMS'))
  await shows('Numărul este greșit sau nu îl mai aveți?')
  await press('Înapoi')
  await submit()
  await shows(/trimis prin SMS la numărul .*101/)
  expect(await sandbox.outbox()).toHaveLength(1)
})

test('nor does signing in again send a second code to an unconfirmed account', async () => {
  await openPortal(sandbox, '/auth/login')
  await signIn(accounts.unconfirmedPhone)
  await field('Cod SMS')
  await press('Înapoi')
  await signIn(accounts.unconfirmedPhone)
  await expect.poll(() => document.activeElement).toBe(await field('Cod SMS'))
  expect(await sandbox.outbox()).toHaveLength(1)
})

test.each(['/auth/login', '/auth/register'])(
  'from %s, a code from an earlier visit confirms the account, and no other is sent',
  async (route) => {
    const who = accounts.unconfirmedPhone
    const { main } = await openPortal(sandbox, route)
    const { citizenId, channel } = await main.signIn(who)
    await main.value('registration.resendCode', { citizenId, channel })

    if (route === '/auth/login') await press(/^Nu am cont/)
    await press('Am deja un cod')
    await shows('apoi scrieți codul primit')
    await expect.poll(() => document.activeElement).toBe(await field('CNP sau CUI'))
    await signIn(who)
    await shows('Nu am trimis altul.')
    await press('Înapoi')
    await signIn(who)
    await shows('Nu am trimis altul.')
    await enterCode(sandbox, who.phone)
    await shows('Contul a fost confirmat.')
    expect(await sandbox.outbox()).toHaveLength(1)
  },
)

test('a tile takes "I already have a code" back', async () => {
  await openPortal(sandbox, '/auth/login')
  await press(/^Nu am cont/)
  await press('Am deja un cod')
  await press(/^Vreau să plătesc/)
  await shows('vă ducem direct la plată')
  await signIn(accounts.unconfirmedPhone)
  await shows('trimis prin SMS')
  expect(await sandbox.outbox()).toHaveLength(1)
})

test('once a code has been sent after all, the step no longer says that none was', async () => {
  await openPortal(sandbox, '/auth/login')
  await press(/^Nu am cont/)
  await press('Am deja un cod')
  await signIn(accounts.unconfirmedPhone)
  await press('Retrimite SMS')
  await shows('Codul a fost retrimis')
  await press('Înapoi')
  await signIn(accounts.unconfirmedPhone)
  await field('Cod SMS')
  expect(pageText()).not.toContain('Nu am trimis altul')
  expect(await sandbox.outbox()).toHaveLength(1)
})

async function setPassword() {
  await enterCode(sandbox, phone)
  await fill({ 'Parola nouă': 'altă parolă', 'Confirmă parola': 'altă parolă' })
  await submit()
  await shows('Parola a fost actualizată cu succes.')
}

test('a code from an earlier visit is taken, and then one tap signs in', async () => {
  const { main } = await openPortal(sandbox, ROUTE)
  await main.value('recovery.start', { email, taxId: identifier })
  await main.call('visit.end')
  await fill({ Email: email, 'CNP sau CUI': identifier })
  await press('Am deja un cod')
  await shows('Nu am trimis altul')
  await setPassword()
  expect(await sandbox.calls(`${API}/reset-password-cnp`)).toHaveLength(1)
  await press(/^Intrați direct/)
  await control('Deconectare')
})

test.each([
  ['the visit has ended', (main) => main.call('visit.end')],
  [
    'a few seconds have passed',
    ({ clock }) => {
      const later = vi.spyOn(clock, 'monotonicMs').mockReturnValue(clock.monotonicMs() + SIGN_IN_AFTER_RECOVERY_MS + 1)
      onTestFinished(() => later.mockRestore())
    },
  ],
])('that tap signs nobody in once %s', async (_when, pass) => {
  const { main } = await openCodeStep()
  await setPassword()
  await pass(main)
  expect(await main.call('recovery.signIn')).toMatchObject({ failure: { kind: 'forbidden' } })
  expect(await main.value('session.current')).toBeNull()
})
