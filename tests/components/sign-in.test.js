import { screen } from '@testing-library/react'
import { expect, test } from 'vitest'
import { startMain, useSandbox } from '../support/main.js'
import { accounts } from '../support/sandbox.js'
import { renderApp } from './support/render.js'

const sandbox = useSandbox()

test('a wrong password shows the backend’s message', async () => {
  const { user } = await renderApp('/auth/login', { main: await startMain(sandbox) })
  await user.type(screen.getByLabelText('CNP sau CUI'), Object.values(accounts)[0].identifier)
  await user.type(screen.getByLabelText('Parolă'), 'nu este aceasta{Enter}')
  expect(await screen.findByRole('alertdialog')).toHaveTextContent('Datele de autentificare nu sunt corecte.')
})
