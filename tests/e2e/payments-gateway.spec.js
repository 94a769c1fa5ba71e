// The view around the gateway's page, against a gateway built like real ones: its card field sits in a frame of
// another site, and a script sends the card without leaving the page.
import { once } from 'node:events'
import { mkdirSync, readdirSync, readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { createServer as createTlsServer } from 'node:https'
import { join } from 'node:path'
import { accounts, expect, fillCard, IDLE, test as base, testCards } from 'dgitl-kiosk/testing'
import { issueCertificates } from '../support/certificates.js'
import { gatewayViewOf, heading, lastPress, openGateway, reviewEverythingDue } from '../support/steps/payments.js'

const test = base.extend({
  async scriptedGateway({ sandbox }, use) {
    const server = createServer((request, response) => {
      const { port } = server.address()
      const pages = {
        '/': `<iframe src="http://localhost:${port}/fields"></iframe><input type="file" oncancel="document.title = 'no picker'">
          <a href="/insecure">Bancă</a>`,
        '/loading': `<iframe src="http://localhost:${port}/fields"></iframe><img src="/never.png">`,
        '/fields': `<form onsubmit="fetch('/charge', { method: 'POST' }).then(() => this.append('Trimis')); return false">
          <input aria-label="Card"><input aria-label="CVV"><button>Plătește</button></form>`,
      }
      if (request.url === '/never.png') return
      if (request.url === '/insecure') response.writeHead(302, { Location: `ftp://127.0.0.1:${port}/` })
      else response.writeHead(200, { 'Content-Type': 'text/html; charset=utf-8' })
      response.end(pages[request.url])
    })
    await once(server.listen(0, '127.0.0.1'), 'listening')
    const origin = `http://127.0.0.1:${server.address().port}`
    await sandbox.fault({
      path: '/api/mobile-payment',
      kind: 'reply',
      body: { status_code: 200, data: { link: `${origin}/` } },
    })
    await use({ payments: { gatewayOrigins: [origin] } })
    server.close().closeAllConnections()
  },
})

const inGateway = ({ app }, method, argument) =>
  app.evaluate(
    ({ webContents }, call) => {
      const contents = webContents.getAllWebContents().find((own) => own.getURL().startsWith('http'))
      contents[call.method](call.argument)
    },
    { method, argument },
  )

/** Chromium asks Windows for its touch keyboard unless the focused field has this policy. */
const expectNoSystemKeyboard = (field) => expect(field).toHaveJSProperty('virtualKeyboardPolicy', 'manual')

function logOf({ profile }) {
  const folder = join(profile, 'logs')
  return readdirSync(folder)
    .map((name) => readFileSync(join(folder, name), 'utf8'))
    .join('')
}

test('the page is confined, takes forwarded keys, and leaves nothing for the next payment', async ({
  launch,
  scriptedGateway,
}) => {
  const kiosk = await launch(scriptedGateway)
  const { page, button } = kiosk
  await kiosk.signIn(accounts.debtor)
  await reviewEverythingDue(kiosk)
  let gateway = await openGateway(kiosk)

  for (const size of [
    [1280, 800],
    [1080, 1920],
  ]) {
    await kiosk.resize(...size)
    await expect(async () => {
      const place = await page.locator('[data-gateway-place]').boundingBox()
      const bounds = Object.fromEntries(Object.entries(place).map(([side, px]) => [side, Math.round(px)]))
      expect(await gatewayViewOf(kiosk)).toMatchObject({ visible: true, ...bounds })
    }).toPass()
    await expect(button('Renunță la plată')).toBeInViewport({ ratio: 1 })
  }
  // In a low window the menu opens over the page.
  await kiosk.resize(1080, 900)
  await button('Meniu').click()
  await expect.poll(() => gatewayViewOf(kiosk)).toMatchObject({ visible: false })
  await button('Meniu').click()
  await expect.poll(() => gatewayViewOf(kiosk)).toMatchObject({ visible: true })

  const found = await gateway.evaluate(() => {
    document.cookie = 'payer=1; max-age=9999'
    localStorage.payer = '1'
    // It would not return while a print dialog was open.
    window.print()
    return { bridge: typeof window.dgitl, popUp: window.open('/fields'), cookie: document.cookie }
  })
  expect(found).toEqual({ bridge: 'undefined', popUp: null, cookie: 'payer=1' })
  await gateway.locator('[type="file"]').click()
  await expect(gateway).toHaveTitle('no picker')

  await inGateway(kiosk, 'sendInputEvent', { type: 'keyDown', keyCode: 'Escape' })
  await expect(button('Renunță la plată')).toBeFocused()
  await page.keyboard.press('Tab')
  await expect(button('Aici se deschide pagina băncii')).toBeFocused()
  await button('Ascunde tastele').click()
  await expect(button('Câmpul următor')).toBeHidden()
  await button('Renunță la plată').press('Enter')
  await expect(heading(kiosk, 'Plata a fost anulată')).toBeVisible()
  expect(await gatewayViewOf(kiosk)).toBeUndefined()

  await button('Încearcă din nou').click()
  await reviewEverythingDue(kiosk)
  gateway = await openGateway(kiosk)
  expect(await gateway.evaluate(() => [document.cookie, localStorage.length])).toEqual(['', 0])
  const fields = gateway.frameLocator('iframe')
  await expect.poll(() => gatewayViewOf(kiosk)).toMatchObject({ visible: true })
  await fields.getByLabel('Card').click()
  for (const key of ['4', '1', '9', 'Șterge', '1', 'Câmpul următor', '7', 'Gata']) {
    await page.getByRole('button', { name: new RegExp(`^${key}`) }).click()
  }
  await expectNoSystemKeyboard(fields.getByLabel('CVV'))
  // "Done" only puts the keys away.
  await expect(button('Arată tastele')).toBeVisible()
  await expect(fields.getByText('Trimis')).toBeHidden()
  await fields.getByRole('button', { name: 'Plătește' }).click()
  await expect(fields.getByText('Trimis')).toBeVisible()
  await expect(fields.getByLabel('Card')).toHaveValue('411')
  await expect(fields.getByLabel('CVV')).toHaveValue('7')

  // Leaving the screen after the card went out is not a cancellation, and is said so wherever the person is.
  await kiosk.goTo('dashboard/main')
  await expect(page.getByRole('alertdialog', { name: /Nu știm încă/ })).toBeVisible()
  expect(await gatewayViewOf(kiosk)).toBeUndefined()
  await expect.poll(() => logOf(kiosk)).toContain('"unknown"')
  expect(logOf(kiosk)).not.toContain('typeInGateway')
})

test('on a locked kiosk, a crash, an insecure redirect and the end of the visit each take the page away', async ({
  launch,
  scriptedGateway,
}) => {
  const kiosk = await launch({ ...scriptedGateway, locked: true }, { trace: false })
  const { page, button } = kiosk
  await kiosk.signIn(accounts.debtor)
  await reviewEverythingDue(kiosk)
  await openGateway(kiosk)
  await inGateway(kiosk, 'forcefullyCrashRenderer')
  await expect(heading(kiosk, 'Plata a fost anulată')).toBeVisible()
  await expect(page.getByText('Pagina băncii nu a mai putut fi afișată.')).toBeVisible()

  await button('Încearcă din nou').click()
  await reviewEverythingDue(kiosk)
  const gateway = await openGateway(kiosk)
  await gateway.evaluate(() => void setTimeout(() => document.querySelector('a').click()))
  await expect(heading(kiosk, /Nu știm încă/)).toBeVisible()
  await expect.poll(() => logOf(kiosk)).toContain('payment.address-refused')
  await kiosk.signOut()

  await kiosk.signIn(accounts.company)
  await reviewEverythingDue(kiosk)
  await openGateway(kiosk)
  await expect.poll(() => gatewayViewOf(kiosk)).toMatchObject({ visible: true })
  await kiosk.skipTime(IDLE.warnAfterSeconds)
  await expect.poll(() => gatewayViewOf(kiosk)).toMatchObject({ visible: false })
  await page.keyboard.press('Escape')
  await expect.poll(() => gatewayViewOf(kiosk)).toMatchObject({ visible: true })
  await kiosk.signOut()
  expect(kiosk.app.windows()).toHaveLength(1)
})

test('a card sent from a frame while the page still loads is not taken for a cancellation', async ({
  launch,
  sandbox,
  scriptedGateway,
}) => {
  const link = `${scriptedGateway.payments.gatewayOrigins[0]}/loading`
  await sandbox.clearFaults()
  await sandbox.fault({ path: '/api/mobile-payment', kind: 'reply', body: { status_code: 200, data: { link } } })
  const kiosk = await launch(scriptedGateway)
  await kiosk.signIn(accounts.debtor)
  await reviewEverythingDue(kiosk)
  const [gateway] = await Promise.all([kiosk.app.waitForEvent('window'), kiosk.submit()])
  const fields = gateway.frameLocator('iframe')
  // Not a click, which Playwright would send through the top page, where main can see it.
  await fields.locator('form').evaluate((form) => form.requestSubmit())
  await expect(fields.getByText('Trimis')).toBeAttached()
  await kiosk.button('Renunță la plată').click()
  await expect(heading(kiosk, /Nu știm încă/)).toBeVisible()
})

test('a return page gives no verdict after a failed request, and a late one corrects it', async ({
  launch,
  sandbox,
}) => {
  await sandbox.settings({ returnStyle: 'script', bookingDelaySeconds: 3600 })
  const kiosk = await launch()
  await kiosk.signIn(accounts.debtor)
  async function pay(card, fault, { isRepeat = true } = {}) {
    await sandbox.fault({ path: '/payment-status', times: 1, ...fault })
    await reviewEverythingDue(kiosk)
    if (isRepeat) await kiosk.page.getByRole('checkbox', { name: /plătesc din nou/ }).check()
    const gateway = await openGateway(kiosk)
    await fillCard(gateway, card)
    await gateway.evaluate(() => void setTimeout(() => document.querySelector('form').submit()))
    return gateway
  }

  // The script waits for the status longer than a page needs to stay.
  await pay(testCards.decline, { kind: 'slow', ms: 3500 }, { isRepeat: false })
  await expect(heading(kiosk, 'Verificăm plata')).toBeVisible()
  expect(await gatewayViewOf(kiosk)).toMatchObject({ visible: false })
  await expect(heading(kiosk, 'Plata nu a fost făcută')).toBeVisible()

  await kiosk.button('Încearcă din nou').click()
  const late = await pay(testCards.decline, { kind: 'reply', body: { paid: true } }, { isRepeat: false })
  await expect(heading(kiosk, 'Plata așteaptă înregistrarea')).toBeVisible()
  await kiosk.goTo('dashboard/main')
  await expect(kiosk.page.getByText(/^Pentru 1\.635,56.*nu a înregistrat-o încă/)).toBeVisible()
  await late.evaluate(() => void setTimeout(() => location.replace('/fail-bt-payment')))
  await kiosk.page.getByRole('alertdialog', { name: 'Plata nu a fost făcută' }).getByRole('button').click()

  const failures = [
    [testCards.decline, { kind: 'dropBefore', times: undefined }],
    [testCards.decline, { kind: 'html', status: 200 }],
    [testCards.success, { kind: 'error', status: 500 }],
  ]
  for (const [at, [card, fault]] of failures.entries()) {
    await pay(card, fault, { isRepeat: at > 0 })
    await expect(kiosk.page.getByText('Pagina cu rezultatul plății a avut o eroare.')).toBeVisible()
    await sandbox.clearFaults()
    await kiosk.button('Înapoi la plăți').click()
  }
})

test("the office's authority is trusted on the gateway's page, for the certificate's own name only", async ({
  launch,
  sandbox,
}, testInfo) => {
  mkdirSync(testInfo.outputDir, { recursive: true })
  const { key, cert, caFile } = issueCertificates(testInfo.outputDir)
  const server = createTlsServer({ key, cert }, (_request, response) => response.end('Pagina de plata'))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const gatewayOrigins = ['localhost', '127.0.0.1'].map((host) => `https://${host}:${server.address().port}`)
  for (const link of gatewayOrigins) {
    const body = { status_code: 200, data: { link } }
    await sandbox.fault({ path: '/api/mobile-payment', kind: 'reply', body, times: 1 })
  }
  try {
    const kiosk = await launch({ backend: { url: sandbox.url, caFile }, payments: { gatewayOrigins } })
    await kiosk.signIn(accounts.debtor)
    await reviewEverythingDue(kiosk)
    await kiosk.submit()
    await expect(kiosk.page.getByText('Pagina băncii nu a mai putut fi afișată.')).toBeVisible()
    await kiosk.button('Încearcă din nou').click()
    await reviewEverythingDue(kiosk)
    await expect((await openGateway(kiosk)).getByText('Pagina de plata')).toBeVisible()
  } finally {
    server.close().closeAllConnections()
  }
})

test('ten minutes in the bank’s app hide the account and the card, and do not cost the payment', async ({
  launch,
  sandbox,
}) => {
  const kiosk = await launch()
  const { page, button } = kiosk
  const body = page.locator('body')
  async function unlock() {
    await kiosk.field('Parolă').fill(accounts.debtor.password)
    await expectNoSystemKeyboard(kiosk.field('Parolă'))
    await button('Înapoi în cont').click()
  }
  await kiosk.signIn(accounts.debtor)
  await reviewEverythingDue(kiosk)
  const gateway = await openGateway(kiosk)
  await fillCard(gateway, testCards.threeDSecure)
  await expectNoSystemKeyboard(gateway.getByLabel('CVV'))
  await gateway.getByRole('button', { name: 'Plătește' }).click()
  await gateway.waitForURL(/3ds/)
  await expect(page.getByText(new URL(gateway.url()).origin)).toBeVisible()
  await expect.poll(() => gatewayViewOf(kiosk)).toMatchObject({ visible: true })
  await expect(body).toContainText(accounts.debtor.lastName)

  await kiosk.skipTime(IDLE.warnAfterSeconds)
  await expect(page.getByText('Am ascuns pagina băncii')).toBeVisible()
  await expect(page.getByText('Mai aveți 13 minute.')).toBeVisible()
  await expect(body).not.toContainText(accounts.debtor.lastName)
  expect(await gatewayViewOf(kiosk)).toMatchObject({ visible: false })
  await unlock()
  await expect.poll(() => gatewayViewOf(kiosk)).toMatchObject({ visible: true })

  await button('Suport online').click()
  await expect(kiosk.field('Email')).toHaveValue(accounts.debtor.email)
  await kiosk.skipTime(600)
  await expect(page.getByText('Am ascuns pagina băncii')).toBeVisible()
  await expect(kiosk.field('Email')).toBeHidden()
  // The page moves on by itself once the payment is approved on the phone.
  const approve = gateway.getByRole('button', { name: 'Confirmă plata' })
  await lastPress(gateway, () => approve.evaluate((element) => element.click()))
  await button('Am nevoie de mai mult timp').click()
  await expect(heading(kiosk, 'Plata a fost efectuată')).toBeVisible()
  await expect(button('Vezi dovada de plată')).toBeHidden()

  await unlock()
  await expect(button('Vezi dovada de plată')).toBeVisible()
  await expect(page.getByRole('alertdialog')).toBeHidden()
  expect(await sandbox.ledger()).toHaveLength(1)
})
