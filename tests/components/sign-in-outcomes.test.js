import { expect, test } from 'vitest'
import { useSandbox } from '../support/main.js'
import { accounts } from 'dgitl-kiosk/testing/sandbox'
import { currentRoute } from './support/render.js'
import { openPortal } from './support/portal.js'
import { closeAlert, control, enterCode, field, fill, pageText, press, shows, signIn, submit } from './support/steps.js'

const LOGIN = '/api/auth/login-cnp'
const CONFIRM = '/api/cetatean-confirm-code'
const GENERAL = 'Ne pare rău, am întâmpinat o problemă. Vă rugăm să încercați din nou.'
const sandbox = useSandbox()

test.each([
  ['a wrong password', undefined, 'Datele de autentificare nu sunt corecte'],
  ['a web page for an answer', 'html', GENERAL],
  ['an answer of the wrong shape', 'badShape', GENERAL],
  ['no answer', 'hang', 'nu a răspuns la timp'],
])('%s is explained; the CNP is kept and the password is not', async (_name, kind, message) => {
  if (kind) await sandbox.fault({ path: LOGIN, kind })
  await openPortal(sandbox, '/auth/login', { config: { backend: { timeoutSeconds: kind === 'hang' ? 0.5 : 20 } } })
  await signIn({ ...accounts.debtor, password: ' greșită ' })
  await closeAlert(message)
  expect(await field('CNP sau CUI')).toHaveValue(accounts.debtor.identifier)
  expect(await field('Parolă')).toHaveValue('')
})

test('a backend that cannot be reached is named as the cause', async () => {
  const answers = { 'session.signIn': { ok: false, failure: { kind: 'unreachable' } } }
  await openPortal(sandbox, '/auth/login', { answers })
  await signIn(accounts.debtor)
  await closeAlert('nu poate fi contactat')
})

test('an unconfirmed phone is confirmed on the way in, with every message of a refusal shown', async () => {
  const who = accounts.unconfirmedPhone
  await openPortal(sandbox, '/auth/login')
  await signIn(who)
  await press('Înapoi')
  expect(await field('Parolă')).toHaveValue('')
  await signIn(who)
  const messages = ['Cod greșit.', 'Mai aveți două încercări.']
  await sandbox.fault({ path: CONFIRM, kind: 'error', status: 400, messages, times: 1 })
  await enterCode(sandbox, who.phone)
  await closeAlert(messages.join(' '))
  await submit()
  await shows('Contul a fost confirmat.')
  await submit()
  await control('Deconectare')
  expect((await sandbox.calls(CONFIRM)).map(({ body }) => body.format)).toEqual(['sms', 'sms'])
})

test('signing in again after a refused code sends a new one', async () => {
  const who = accounts.unconfirmedPhone
  await openPortal(sandbox, '/auth/login')
  await signIn(who)
  await fill({ 'Cod SMS': '00000' })
  await submit()
  await closeAlert('Codul introdus nu este corect.')
  await press('Înapoi')
  await signIn(who)
  await field('Cod SMS')
  expect(await sandbox.outbox()).toHaveLength(2)
})

test('an unconfirmed email is confirmed from the email page; the password then cannot be shown', async () => {
  const who = accounts.unconfirmedEmail
  await openPortal(sandbox, '/auth/login')
  await press('Intră cu adresa de email')
  await fill({ Email: who.email, Parolă: who.password })
  await submit()
  await enterCode(sandbox, who.email, 'Cod din email')
  await shows('Contul a fost confirmat.')

  await press('Arată parola')
  expect(await field('Parolă')).toHaveValue('')
  await shows('parola nu mai poate fi arătată')
  await fill({ Parolă: who.password })
  await submit()
  await control('Deconectare')
  expect((await sandbox.calls(CONFIRM)).map(({ body }) => body.format)).toEqual(['email'])
})

test('the notice of the last visit does not come back beside what was typed since', async () => {
  await openPortal(sandbox, '/auth/login', { lastVisitEnd: 'logout' })
  await shows('Ați ieșit din cont')
  await fill({ 'CNP sau CUI': accounts.debtor.identifier })
  await press('Intră cu adresa de email')
  await field('Email')
  expect(pageText()).not.toContain('Ați ieșit din cont')
})

test.each([
  ['', undefined, '/pages/login'],
  ['/pages/altceva', undefined, '/auth/login'],
  ['/plati', undefined, '/auth/login'],
  ['/auth/login', accounts.debtor, '/dashboard/main'],
])('the route "%s" leads where it may', async (route, account, reached) => {
  await openPortal(sandbox, route, { account })
  expect(currentRoute()).toBe(reached)
})
