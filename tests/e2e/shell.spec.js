import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { accounts, expect, IDLE, test } from 'dgitl-kiosk/testing'
import { fillVehicleDeclaration } from '../support/steps/requests.js'

const MENU = ['Acasă', 'Adaugă solicitare', 'Solicitările mele', 'Plătește taxe și impozite', 'Setări']

test('with no config the demo runs, marks its terms as a sample, and fills in either sign-in', async ({ launch }) => {
  const { page, button, field, goTo, submit } = await launch(null)
  await button('Firmă').click()
  await expect(field('CNP sau CUI')).toHaveValue(accounts.company.identifier)
  await expect(field('Parolă')).toHaveAttribute('type', 'password')
  await button('Arată parola').click()
  await expect(field('Parolă')).toHaveAttribute('type', 'text')
  await expect(field('Parolă')).toHaveValue(accounts.company.password)

  await goTo('pages/register-boxed')
  await button('Citește termenii').click()
  await expect(page.getByRole('dialog')).toContainText('Text de exemplu')
  await button('Închide').click()
  await button('Mesaje și conturi').click()
  await page.getByRole('dialog').getByRole('button', { name: 'Firmă', exact: true }).click()
  await page.getByRole('link', { name: 'Intră cu adresa de email' }).click()
  await expect(field('Email')).toHaveValue(accounts.company.email)
  await submit()
  await expect(page.getByRole('banner')).toContainText('Ionescu Mădălina (Brutăria Spicul Țării SRL)')
  await expect(page.getByRole('complementary', { name: 'Mod demonstrativ' })).toBeVisible()
})

test('guards, menu and theme; the next visit has a fresh document and the default look', async ({ launch, folder }) => {
  writeFileSync(join(folder, 'logo.svg'), '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="30"/>')
  const kiosk = await launch({ office: { name: 'Direcția Sectorului 9', logoFile: 'logo.svg' } })
  const { page, button, goTo } = kiosk
  const header = page.getByRole('banner')
  const menu = page.getByRole('navigation', { name: 'Meniu principal' })
  await expect(header).toContainText('Direcția Sectorului 9')
  await expect(header.locator('img')).toHaveJSProperty('naturalWidth', 90)
  const defaultColour = await header.evaluate((element) => getComputedStyle(element).backgroundColor)

  await goTo('plati')
  await expect(page).toHaveURL(/#\/auth\/login$/)
  await kiosk.signIn(accounts.debtor)
  await goTo('auth/login')
  await expect(page).toHaveURL(/#\/dashboard\/main$/)

  await kiosk.resize(1200, 900)
  await expect(menu.getByRole('link')).toHaveText(MENU)
  await kiosk.resize(1199, 900)
  await expect(menu).toBeHidden()
  await button('Meniu').click()
  await expect(menu).toBeVisible()

  await button('Aspect').click()
  await page.getByRole('radiogroup', { name: 'Culoarea antetului' }).getByLabel('Verde').check()
  await page.getByRole('radiogroup', { name: 'Culoarea meniului lateral' }).getByLabel('Neagră').check()
  await kiosk.field('Subsol fix').check()
  await page.getByLabel('Butoane mari').uncheck()
  await button('Închide').click()
  await expect(header).toHaveCSS('background-color', 'rgb(20, 83, 45)')
  await expect(menu).toHaveCSS('background-color', 'rgb(21, 24, 29)')
  await expect(page.getByRole('contentinfo')).toBeInViewport()
  expect((await button('Deconectare').boundingBox()).height).toBeLessThan(60)

  const scriptNonce = () => page.evaluate(() => document.querySelector('script').nonce)
  const nonce = await scriptNonce()
  await page.evaluate(() => (window.leftBehind = true))
  await kiosk.signOut()
  // With another one, V8 would compile the page again and keep both copies.
  expect([await scriptNonce(), nonce.length]).toEqual([nonce, 22])
  expect(await page.evaluate(() => [window.leftBehind, history.length])).toEqual([undefined, 1])
  await expect(header).toHaveCSS('background-color', defaultColour)
})

test('a stuck key, and a faulty spot on "more time", do not keep an account open', async ({ launch }) => {
  const kiosk = await launch()
  const { page } = kiosk
  const more = kiosk.button('Am nevoie de mai mult timp')
  await kiosk.signIn(accounts.debtor)
  await kiosk.skipTime(IDLE.warnAfterSeconds)
  const { x, y } = await more.boundingBox()
  await more.click()
  await expect(more).toBeHidden()

  const visit = new URL(page.url()).search
  await expect(async () => {
    await page.keyboard.down('Enter')
    await page.mouse.click(x + 10, y + 10)
    await kiosk.skipTime(IDLE.graceSeconds / 2)
    expect(new URL(page.url()).search).not.toBe(visit)
  }).toPass({ intervals: [200], timeout: 40_000 })
})

test('a token that cannot be renewed ends on the sign-in page', async ({ launch, sandbox }) => {
  const kiosk = await launch()
  await kiosk.signIn(accounts.debtor)
  await kiosk.untilNextVisit(async () => {
    await sandbox.revokeTokens()
    // A read of the home screen that is still under way may end the visit first, and take the document with it.
    await kiosk.goTo('dgitl-solicitari').catch(() => undefined)
  })
  await expect(kiosk.page.getByText('Sesiunea a expirat')).toBeVisible()
})

test('a machine that goes to sleep ends the visit', async ({ launch }) => {
  const kiosk = await launch({ mode: 'counter' })
  await kiosk.signIn(accounts.debtor)
  await kiosk.untilNextVisit(() =>
    kiosk.app.evaluate(({ powerMonitor }) => void setImmediate(() => powerMonitor.emit('suspend'))),
  )
  await expect(kiosk.field('CNP sau CUI')).toBeEmpty()
})

test('anyone can leave at once: a visitor who has typed, and a citizen who is waiting', async ({ launch, sandbox }) => {
  const kiosk = await launch()
  await expect(kiosk.button('Începe de la capăt')).toHaveCount(0)
  await kiosk.field('CNP sau CUI').fill(accounts.debtor.identifier)
  await kiosk.untilNextVisit(() => kiosk.button('Începe de la capăt').click())
  await expect(kiosk.field('CNP sau CUI')).toBeEmpty()

  await kiosk.signIn(accounts.debtor)
  await fillVehicleDeclaration(kiosk)
  await sandbox.fault({ path: '/api/dgitl/storeForm', kind: 'hangAfter' })
  await kiosk.submit()
  await expect(kiosk.page.getByText('Vă rugăm așteptați!')).toBeVisible()
  await expect.poll(() => sandbox.forms()).toHaveLength(1)
  await kiosk.untilNextVisit(() => kiosk.button('Deconectare').click({ timeout: 10_000 }))
  expect(await sandbox.forms()).toHaveLength(1)
})

test('a misspelt key puts the terminal out of service, and is named', async ({ launch }) => {
  const { page, field } = await launch({ idle: { warnAfterSecond: 5 } })
  await expect(page.getByRole('main')).toContainText('idle.warnAfterSecond')
  await expect(field('CNP sau CUI')).toHaveCount(0)
  await expect(page.getByText('Mod demonstrativ')).toHaveCount(0)
})
