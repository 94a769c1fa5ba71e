import { screen, within } from '@testing-library/react'
import { expect, test } from 'vitest'
import { fail, ok } from '../../src/shared/result.ts'
import { PERSON, renderApp } from './support/render.js'

test('an action reads again what the contract says it makes stale, even if its answer is lost', async () => {
  let cards = [{ id: '7', brand: 'Visa', maskedNumber: '**** 4242', expiry: '12/30' }]
  const answers = {
    'payments.offered': ok({ fines: false, fees: false }),
    'payments.due': ok({ totalBani: 0, bills: [] }),
    'payments.cards': () => ok(cards),
    'payments.removeCard': () => {
      cards = []
      return fail('unconfirmed')
    },
  }
  const { user } = await renderApp('/plati', { citizen: PERSON, answers })
  await user.click(await screen.findByText('Carduri salvate'))
  await user.click(await screen.findByRole('button', { name: /Șterge/ }))
  await user.click(within(screen.getByRole('alertdialog')).getByRole('button', { name: /Șterge/ }))
  await expect.poll(() => screen.queryByText('Visa **** 4242')).toBeNull()
})

test('the page follows the service state that main reports', async () => {
  const { bridge } = await renderApp('/auth/login')
  bridge.emit('terminal.serviceChanged', 'closed')
  await expect.poll(() => screen.queryByLabelText('CNP sau CUI')).toBeNull()
  bridge.emit('terminal.serviceChanged', 'open')
  expect(await screen.findByLabelText('CNP sau CUI')).toBeVisible()
})
