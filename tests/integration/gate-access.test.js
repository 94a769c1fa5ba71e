import { expect, test } from 'vitest'
import { contract } from '../../src/shared/contract/index.ts'
import { startMain, useSandbox } from '../support/main.js'

const sandbox = useSandbox()

test('a visitor is refused every method that is for citizens', async () => {
  const main = await startMain(sandbox)
  const names = Object.keys(contract).filter((name) => contract[name].access === 'citizen')
  expect(names).toEqual(expect.arrayContaining(['requests.list', 'payments.due', 'addresses.list']))
  for (const name of names) expect((await main.call(name)).failure.kind, name).toBe('signed-out')
  expect(await sandbox.calls('/api')).toEqual([])
})
