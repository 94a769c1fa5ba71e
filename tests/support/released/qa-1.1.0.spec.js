// A QA suite that uses only what the manual of version 1.1.0 promised. It must pass unchanged with every later version.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { accounts, configFor, drivePortal, expect, launchKiosk, startDisplay, test } from 'dgitl-kiosk/testing'
import { finesOnRecord, sandboxControl, spawnSandbox, testCards } from 'dgitl-kiosk/testing/sandbox'

const MENU = ['Acasă', 'Adaugă solicitare', 'Solicitările mele', 'Plătește taxe și impozite', 'Setări']
const ONE_PIXEL_PNG = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg=='

const link = ({ page }, name) => page.getByRole('link', { name, exact: true })
const patiently = expect.configure({ timeout: 20_000 })

test.describe.configure({ timeout: 120_000 })

test('a kiosk: recovery, requests and a payment', async ({ launch, sandbox }) => {
  const kiosk = await launch({ mode: 'kiosk', locked: false }, { trace: false })
  const { app, page } = kiosk
  const main = page.getByRole('main')
  const debtor = { ...accounts.debtor, password: 'AltaParola456!' }

  await test.step('the resting screen', async () => {
    await kiosk.resize(1280, 1024)
    expect(app.windows()).toEqual([page])
    expect(existsSync(kiosk.profile)).toBe(true)
    await patiently(page.locator('html[data-ready]')).toBeAttached()
    await patiently(page).toHaveURL(/#\/auth\/login$/)
    for (const name of ['Întrebări frecvente', 'Suport online']) await patiently(kiosk.button(name)).toBeVisible()
  })

  await test.step('a forgotten password', async () => {
    await kiosk.goTo('auth/recuperare-parola')
    await kiosk.field('Email').fill('stefan.popescu@example.com')
    await kiosk.field('CNP sau CUI').fill('1580312400122')
    await kiosk.submit()
    await patiently(kiosk.field('Cod SMS')).toBeVisible()
    expect(await sandbox.outbox()).toHaveLength(1)
    await kiosk.field('Cod SMS').fill(await sandbox.lastCode())
    await kiosk.submit()
    await kiosk.field('Parola nouă').fill(debtor.password)
    await kiosk.field('Confirmă parola').fill(debtor.password)
    await kiosk.submit()
    await patiently.poll(async () => JSON.stringify(await sandbox.demo())).toContain(debtor.password)
    await patiently(kiosk.field('Parola nouă')).toBeHidden()
    await kiosk.goTo('auth/login')
  })

  await test.step('a wrong password, then the right one', async () => {
    await kiosk.field('Parolă').fill('Parola123!')
    await kiosk.field('CNP sau CUI').fill(debtor.identifier)
    await kiosk.submit()
    await page.getByRole('alertdialog').getByRole('button').last().click()
    await kiosk.signIn(debtor)
    for (const name of MENU) await patiently(link(kiosk, name)).toBeVisible()
    await patiently(main).toContainText('1.635,56 lei')
  })

  await test.step('requests', async () => {
    await sandbox.addRequests(debtor, 30)
    await sandbox.clearCalls()
    await link(kiosk, 'Solicitările mele').click()
    await patiently(main.getByRole('searchbox')).toBeVisible()
    expect(await sandbox.calls('/api/dgitl/solicitari-list')).not.toEqual([])
    expect((await sandbox.advance()).moved).toBeGreaterThan(0)
    await link(kiosk, 'Adaugă solicitare').click()
    await patiently(page).toHaveURL(/#\/dgitl-add-solicitare$/)
  })

  await test.step('everything due, with a new card', async () => {
    await link(kiosk, 'Plătește taxe și impozite').click()
    await patiently(main).toContainText('1.635,56 lei')
    await kiosk.submit()
    await patiently(main.getByRole('radio', { checked: true })).toBeVisible()
    const [gateway] = await Promise.all([app.waitForEvent('window'), kiosk.submit()])
    await gateway.getByLabel('Număr card').fill(testCards.success)
    await gateway.getByLabel('Expirare (LL/AA)').fill('12/35')
    await gateway.getByLabel('CVV').fill('123')
    // The window may close before Playwright has seen the press through.
    const press = gateway.getByRole('button', { name: 'Plătește' }).click()
    await Promise.all([gateway.waitForEvent('close'), press.catch((error) => expect(error.message).toMatch(/closed/))])
    expect(await sandbox.ledger()).toHaveLength(1)
    expect(await sandbox.forms()).toEqual([])
  })

  await kiosk.signOut()
  await patiently(kiosk.field('CNP sau CUI')).toBeEmpty()
})

test('a counter, from the parts of the fixtures', async ({ folder }) => {
  const sandbox = await spawnSandbox(join(folder, 'sandbox-data'))
  const control = sandboxControl(sandbox.url)
  const display = await startDisplay()
  const config = configFor(sandbox, { mode: 'counter' })
  const counter = await launchKiosk({ folder: join(folder, 'terminal'), config, env: display.env })
  try {
    const portal = await drivePortal(counter.page)
    await patiently(portal.field('Ține-mă autentificat')).toBeVisible()
    await control.settings({ bookingDelaySeconds: 60 })
    await portal.signIn(accounts.company)
    await patiently(portal.page.getByRole('main')).toContainText('9.771,50 lei')

    await control.fault({ path: '/api/dgitl/solicitari-list', kind: 'error', messages: ['Revenim imediat'] })
    await link(portal, 'Solicitările mele').click()
    await patiently(portal.page.getByRole('main')).toContainText('Revenim imediat')
    await control.clearFaults()

    await portal.goTo('dgitl-view-solicitare/' + (await control.addRequests(accounts.company, 1)).ids[0])
    const file = { name: 'act.png', mimeType: 'image/png', buffer: Buffer.from(ONE_PIXEL_PNG, 'base64') }
    await portal.page.locator('input[type="file"]').setInputFiles(file)
    await patiently.poll(() => control.uploads()).toHaveLength(1)

    await control.revokeTokens()
    await portal.untilNextVisit(() => portal.goTo('plati'))
    await patiently(portal.field('CNP sau CUI')).toBeEmpty()
    expect(JSON.stringify(finesOnRecord)).toContain('1234567')
  } finally {
    await counter.app.close()
    await Promise.all([display.stop(), sandbox.stop()])
  }
})
