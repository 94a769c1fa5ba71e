// The variants of the forms are in tests/components.
import { accounts, expect, filedNumber, test } from 'dgitl-kiosk/testing'
import { fillVehicleDeclaration, stepTitle } from '../support/steps/requests.js'

test('a double tap files once, and the history leads back to a blank form', async ({ launch, sandbox }) => {
  const kiosk = await launch()
  const { page } = kiosk
  await kiosk.signIn(accounts.debtor)
  await page.getByRole('navigation').getByRole('link', { name: 'Adaugă solicitare' }).click()
  await expect(stepTitle(kiosk, 'Adaugă solicitare')).toBeVisible()
  await fillVehicleDeclaration(kiosk)
  await kiosk.button('Trimite solicitarea').dblclick()
  expect(await filedNumber(kiosk)).toMatch(/^\d+$/)

  await page.goBack()
  await expect(stepTitle(kiosk, 'Adaugă solicitare')).toBeVisible()
  await page.goForward()
  await expect(kiosk.field('Marca')).toHaveValue('')
  expect(await sandbox.forms()).toHaveLength(1)

  await kiosk.signOut()
  await expect(page.getByText('Ați ieșit din cont')).toBeVisible()
})
