import { expect, test } from 'vitest'
import { ok } from '../../src/shared/result.ts'
import { accounts } from 'dgitl-kiosk/testing/sandbox'
import { renderApp } from './support/render.js'
import { control, field, fill, pageText, press, shows, submit } from './support/steps.js'

async function recoverPassword(mode) {
  const answers = {
    'recovery.start': ok({ phone: '' }),
    'recovery.verifyCode': ok('accepted'),
    'recovery.setPassword': ok('accepted'),
  }
  const { bridge } = await renderApp('/auth/recuperare-parola', { answers, terminal: { mode } })
  await fill({ Email: accounts.debtor.email, 'CNP sau CUI': accounts.debtor.identifier })
  await submit()
  await fill({ 'Cod SMS': '12345' })
  await submit()
  await fill({ 'Parola nouă': 'Parola-noua-1', 'Confirmă parola': 'Parola-noua-1' })
  await submit()
  await shows('Parola a fost actualizată cu succes.')
  return bridge
}

test('a kiosk tells main while a finished job is on the screen', async () => {
  const bridge = await recoverPassword('kiosk')
  await control('Am terminat')
  await press('Intră în cont')
  await field('CNP sau CUI')
  expect(bridge['visit.setFinished'].mock.calls).toEqual([[{ finished: true }], [{ finished: false }]])
})

test('a counter has no such button, and carries nothing over either', async () => {
  await recoverPassword('counter')
  expect(pageText()).not.toContain('Am terminat')
  await press('Intră în cont')
  expect(await field('CNP sau CUI')).toHaveValue('')
})
