import { accounts, expect, test } from '../support/fixture.js'
import { fileVehicleDeclaration } from '../support/steps/requests.js'
test('vehicle', async ({ launch, sandbox }) => {
  const kiosk = await launch()
  await kiosk.signIn(accounts.debtor)
  const n = await fileVehicleDeclaration(kiosk)
  expect(String((await sandbox.forms())[0].requestId)).toBe(n)
})
