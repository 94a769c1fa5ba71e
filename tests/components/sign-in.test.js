import { screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { fail, ok } from '../../src/shared/result.ts'
import { startMain, useSandbox } from '../support/main.js'
import { accounts } from 'dgitl-kiosk/testing/sandbox'
import { currentRoute, PERSON, renderApp } from './support/render.js'

const sandbox = useSandbox()

test('a wrong password shows the backend’s message', async () => {
  const { user } = await renderApp('/auth/login', { main: await startMain(sandbox) })
  await user.type(screen.getByLabelText('CNP sau CUI'), Object.values(accounts)[0].identifier)
  await user.type(screen.getByLabelText('Parolă'), 'nu este aceasta{Enter}')
  expect(await screen.findByRole('alertdialog')).toHaveTextContent('Datele de autentificare nu sunt corecte.')
})

test('a backend that lacks the CNP call leads to the email form', async () => {
  const { identifier, password } = accounts.debtor
  await sandbox.fault({ path: '/api/auth/login-cnp', kind: 'laravel', status: 404 })
  const { user } = await renderApp('/auth/login', { main: await startMain(sandbox) })
  await user.type(screen.getByLabelText('CNP sau CUI'), identifier)
  await user.type(screen.getByLabelText('Parolă'), `${password}{Enter}`)
  await screen.findByText(/Intrați cu adresa de email a contului/)
  expect(screen.queryByRole('alertdialog')).toBeNull()
  expect(screen.getByLabelText('Email')).toBeVisible()
})

test('the resting screen can ask for the email first, with the CNP a link away', async () => {
  const { user } = await renderApp('/pages/login', { terminal: { firstSignIn: 'email' } })
  expect(screen.getByLabelText('Email')).toBeVisible()
  await user.click(screen.getByText('Intră cu CNP sau CUI'))
  await screen.findByLabelText('CNP sau CUI')
  await user.click(screen.getByText('Intră cu adresa de email'))
  await screen.findByLabelText('Email')
  expect(currentRoute()).toBe('/auth/login')
})

test.each([
  [{ status: 429 }, /Așteptați un minut/],
  [{ status: 422, errors: { cnp_cui: ['Prima.'], password: ['A doua.'] } }, /nu a acceptat.*Prima\..*A doua\./],
])('the framework’s %j keeps its reason', async (fault, words) => {
  await sandbox.fault({ path: '/api/auth/login-cnp', kind: 'laravel', ...fault })
  const { user } = await renderApp('/auth/login', { main: await startMain(sandbox) })
  await user.type(screen.getByLabelText('CNP sau CUI'), accounts.debtor.identifier)
  await user.type(screen.getByLabelText('Parolă'), 'Parola123!{Enter}')
  expect(await screen.findByRole('alertdialog')).toHaveTextContent(words)
})

test('announcements that cannot be read raise no alarm on the home screen', async () => {
  const answers = { 'announcements.list': fail('unexpected'), 'payments.due': ok({ bills: [] }) }
  for (const name of ['guide.errands', 'requests.recent']) answers[name] = ok([])
  await renderApp('/dashboard/main', { citizen: PERSON, answers })
  await screen.findByText('Anunțurile nu sunt disponibile acum.')
  expect(screen.queryByText(/am întâmpinat o problemă/)).toBeNull()
})
