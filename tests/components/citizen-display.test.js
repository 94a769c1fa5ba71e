// The page on a counter's second display, which draws what main tells it to.
import { act, render } from '@testing-library/react'
import { createElement } from 'react'
import { expect, test } from 'vitest'
import { CitizenApp } from '../../src/renderer/app/CitizenApp.tsx'
import { Providers } from '../../src/renderer/app/Providers.tsx'
import { connect } from '../../src/renderer/platform/platform.ts'
import { fakeBridge } from './support/fake-bridge.js'
import { heading, mainText } from './support/steps.js'

async function openDisplay() {
  const bridge = fakeBridge({ side: 'citizen' })
  render(createElement(Providers, { platform: await connect(bridge) }, createElement(CitizenApp)))
  await heading('Bine ați venit!')
  // The dock draws again after the first paint, which must not come after the test's end.
  await act(() => new Promise((painted) => requestAnimationFrame(() => setTimeout(painted))))
  return bridge
}

test.each(['closed', 'unreachable'])('says that the counter is out of service while it is %s', async (state) => {
  const { emit } = await openDisplay()
  emit('terminal.serviceChanged', state)
  await heading('Ghișeul este indisponibil')
  emit('terminal.serviceChanged', 'open')
  await heading('Bine ați venit!')
})

test.each([
  [{ kind: 'not-sent', purpose: 'pay', subject: { kind: 'sum', totalBani: 10_00 } }, /Plată: 10,00.lei.*Nu s-a trimis/],
  [{ kind: 'done', purpose: 'file', subject: { kind: 'form', formId: 4 } }, /vehicul.*a fost trimisă/],
  [{ kind: 'failed', purpose: 'reply', subject: { kind: 'request', title: '17 Scutire' } }, /17 Scutire.*Nu a reușit/],
])('a result names what it is about: %j', async (view, text) => {
  const { emit } = await openDisplay()
  emit('citizenSide.changed', view)
  expect(mainText()).toMatch(text)
})

test('the result of a payment does not offer to end the visit once the clerk has left it', async () => {
  const { emit } = await openDisplay()
  const stage = { kind: 'ended', outcome: { kind: 'unknown', cause: 'clerk-stopped' } }
  const payment = { id: 'p', way: 'card', lines: [], totalBani: 10_00, startedAtMs: 0, stage, isAccountLocked: false }
  emit('citizenSide.changed', { kind: 'payment', payment })
  expect(mainText()).toMatch(/Funcționarul a oprit plata.*Am terminat/)
  emit('citizenSide.changed', { kind: 'payment', payment, hasClerkLeft: true })
  expect(mainText()).not.toContain('Am terminat')
})
