import { accounts, expect, IDLE, test } from 'dgitl-kiosk/testing'
import { payEverythingDue } from '../support/steps/payments.js'
import { fileVehicleDeclaration } from '../support/steps/requests.js'

test('a citizen signs in, files a request, pays, idles and is signed out', async ({ launch, sandbox }) => {
  const kiosk = await launch()
  const { page } = kiosk
  const main = page.getByRole('main')
  const openMenu = (name) => page.getByRole('navigation').getByRole('link', { name }).click()
  await kiosk.signIn(accounts.debtor)

  const number = await fileVehicleDeclaration(kiosk)
  const [{ payload, requestId }] = await sandbox.forms()
  expect(payload.files.carte_identitate_auto).toMatchObject([{ original_name: 'carte-auto.pdf' }])
  await openMenu('Solicitările mele')
  await page.getByRole('searchbox').fill(number)
  await main.getByRole('link', { name: /vehicul/i }).click()
  await expect(page).toHaveURL(new RegExp(`#/dgitl-view-solicitare/${requestId}$`))

  await payEverythingDue(kiosk)
  expect(await sandbox.ledger()).toHaveLength(1)
  await openMenu('Acasă')
  await openMenu('Plătește taxe și impozite')
  await expect(main).toContainText('Nu aveți nimic de plată')

  const warning = page.getByRole('alertdialog', { name: 'Mai sunteți aici?' })
  await kiosk.skipTime(IDLE.warnAfterSeconds)
  await expect(warning).toContainText(/se încheie în/)
  await kiosk.button('Am nevoie de mai mult timp').click()
  await expect(warning).toBeHidden()
  await kiosk.skipTime(IDLE.warnAfterSeconds)
  await expect(warning).toBeVisible()
  await kiosk.untilNextVisit(() => kiosk.skipTime(IDLE.graceSeconds))

  await expect(page).toHaveURL(/#\/auth\/login$/)
  await expect(kiosk.field('CNP sau CUI')).toHaveValue('')
  await expect(page.locator('body')).not.toContainText(accounts.debtor.lastName)
  expect(kiosk.app.windows()).toEqual([page])
})
