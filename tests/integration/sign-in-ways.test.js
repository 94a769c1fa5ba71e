// The call that signs in by CNP is our guess, and the real backend may lack it or want more.
import { expect, test } from 'vitest'
import { startMain, useSandbox } from '../support/main.js'
import { accounts } from 'dgitl-kiosk/testing/sandbox'

const sandbox = useSandbox()
const { identifier, password } = accounts.debtor
const BY_CNP = '/api/auth/login-cnp'

async function failureOfSignIn(fault) {
  const main = await startMain(sandbox)
  await sandbox.fault({ path: BY_CNP, ...fault })
  return (await main.call('session.signIn', { by: 'taxId', identifier, password, remember: false })).failure.kind
}

const UNAVAILABLE = [
  { kind: 'laravel', status: 404 },
  { kind: 'laravel', status: 405 },
  { kind: 'error', status: 404 },
  { kind: 'html', status: 404 },
  { kind: 'html', status: 200 },
  { kind: 'laravel', status: 422 },
  { kind: 'laravel', status: 422, errors: { captcha: ['Completați codul din imagine.'] } },
  { kind: 'error', status: 400, messages: ['Câmpul email este obligatoriu.'] },
]

test.each(UNAVAILABLE)('%j leads to the other way', async (fault) => {
  expect(await failureOfSignIn(fault)).toBe('sign-in-way-unavailable')
})

test.each([
  [{ kind: 'error', status: 400, messages: ['Datele de autentificare nu sunt corecte.'] }, 'rejected'],
  [{ kind: 'laravel', status: 422, errors: { email: ['These credentials do not match our records.'] } }, 'rejected'],
  [{ kind: 'laravel', status: 422, errors: { password: ['Parola are cel puțin 8 caractere.'] } }, 'rejected'],
  [{ kind: 'laravel', status: 429 }, 'too-many-requests'],
  [{ kind: 'html', status: 502 }, 'unexpected'],
])('%j does not', async (fault, expected) => {
  expect(await failureOfSignIn(fault)).toBe(expected)
})

test.each([UNAVAILABLE[0], UNAVAILABLE.at(-1)])('after %j the current password is checked by email', async (fault) => {
  const main = await startMain(sandbox)
  await main.signIn(accounts.debtor)
  await sandbox.fault({ path: BY_CNP, ...fault })
  const { session } = main.visits.current
  expect((await session.confirmPassword(password)).ok).toBe(true)
  expect((await session.confirmPassword('nu-este-ea')).failure).toEqual({ kind: 'wrong-password' })
})

test.each([
  [{ kind: 'laravel', status: 429 }, 'too-many-requests'],
  [{ kind: 'error', status: 429 }, 'rejected'],
  [{ kind: 'html', status: 408 }, 'unexpected'],
])('%j on a refresh does not sign the citizen out', async (fault, expected) => {
  const main = await startMain(sandbox)
  await main.signIn(accounts.debtor)
  const { session } = main.visits.current
  const token = (await session.freshToken()).value
  await sandbox.fault({ path: '/api/refresh-login', times: 1, ...fault })
  expect((await session.renew(token)).failure.kind).toBe(expected)
  expect((await session.renew(token)).ok).toBe(true)
  expect(await main.value('session.current')).toMatchObject({ taxId: identifier })
})
