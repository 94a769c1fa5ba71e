import { expect, test, vi } from 'vitest'
import { createStagedGate } from '../../src/main/bridge/staged-gate.ts'
import { done } from '../../src/shared/result.ts'
import { startMain, useSandbox } from '../support/main.js'
import { accounts } from '../support/sandbox.js'

const sandbox = useSandbox()
const { identifier, password } = accounts.debtor
const credentials = { by: 'taxId', identifier, password, remember: false }

/** A staged gate in front of the usual one, which takes until `finishLoading` to load. */
async function startStaged() {
  const main = await startMain(sandbox)
  const loading = Promise.withResolvers()
  const createRest = vi.fn(() => loading.promise)
  const { gate, loadRest } = createStagedGate({ 'terminal.ready': () => done }, createRest, main)
  return { main, gate, loadRest, createRest, finishLoading: () => loading.resolve(main.call) }
}

test("the terminal's own methods are checked and answered without the rest", async () => {
  const { gate, createRest } = await startStaged()
  expect(await gate('terminal.ready', {})).toEqual(done)
  expect((await gate('terminal.savePreferences', { language: 'xx' })).failure.kind).toBe('invalid-input')
  expect(createRest).not.toHaveBeenCalled()
})

test('calls wait for the rest, which loads once, and a double tap still acts once', async () => {
  const { gate, loadRest, createRest, finishLoading } = await startStaged()
  const answers = Promise.all([gate('session.signIn', credentials), gate('session.signIn', credentials)])
  finishLoading()
  await loadRest()
  expect(await answers).toMatchObject([{ value: { kind: 'signed-in' } }, { failure: { kind: 'busy' } }])
  expect(createRest).toHaveBeenCalledOnce()
})

test('a call that waited past the end of its visit does not reach the next', async () => {
  const { main, gate, finishLoading } = await startStaged()
  const answer = gate('session.signIn', credentials)
  main.visits.end('idle')
  main.visits.openNext()
  finishLoading()
  expect((await answer).failure.kind).toBe('cancelled')
  expect(await sandbox.calls('/api')).toEqual([])
})
