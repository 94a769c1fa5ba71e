import { expect, test } from 'vitest'
import { paymentHandlers } from '../../src/main/bridge/handlers/payments.ts'
import { startMain, useSandbox } from '../support/main.js'
import { accounts } from '../support/sandbox.js'

const sandbox = useSandbox()

test('reads what is due', async () => {
  const main = await startMain(sandbox, { handlers: paymentHandlers })
  await main.signIn(accounts.debtor)
  expect(await main.value('payments.due')).toMatchObject({ totalBani: 1635_56, bills: { length: 4 } })
  await sandbox.fault({ path: '/api/get-taxes', kind: 'reply', body: { status_code: 200, data: { total: 0 } } })
  expect(await main.value('payments.due')).toMatchObject({ totalBani: 0, bills: [] })
})
