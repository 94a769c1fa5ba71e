// The variants of these screens are in tests/components.
import { accounts, expect, test } from 'dgitl-kiosk/testing'
import { fillCertificate, requestRows } from '../support/steps/account.js'

test('neither the keyboard nor a mouse leaves a form that is being sent', async ({ launch, sandbox }) => {
  const kiosk = await launch()
  const { page, field } = kiosk
  const devtools = await page.context().newCDPSession(page)
  async function pressMouseBack() {
    for (const type of ['mousePressed', 'mouseReleased']) {
      await devtools.send('Input.dispatchMouseEvent', { type, button: 'back', x: 600, y: 300, clickCount: 1 })
    }
  }
  await kiosk.signIn(accounts.debtor)
  await requestRows(kiosk).first().click()
  await field('Mesaj').fill('O singură dată.')
  await sandbox.fault({ path: '/api/dgitl/solicitare-save-message', kind: 'held' })
  await kiosk.submit()
  await expect(page.getByRole('status').locator('.fui-Spinner')).toBeVisible()

  const address = page.url()
  await page.getByRole('link', { name: 'Setări', exact: true }).press('Enter')
  expect(await page.evaluate(() => location.href)).toBe(address)
  await pressMouseBack()
  await page.getByRole('button', { name: /Contrast/ }).press('Enter')
  await expect(page.locator('html')).toHaveAttribute('data-contrast', 'light')
  await sandbox.clearFaults()
  await expect(page.getByRole('listitem').getByText('O singură dată.')).toBeVisible()
  await expect(field('Mesaj')).toHaveValue('')

  await pressMouseBack()
  await expect(field('Mesaj')).toBeHidden()
})

test('a certificate goes from request to viewed PDF', async ({ launch, sandbox }) => {
  await sandbox.addRequests(accounts.debtor, 4)
  const kiosk = await launch()
  const { page, button } = kiosk
  await kiosk.signIn(accounts.debtor)
  await page.getByRole('link', { name: /Cereți un certificat fiscal/ }).click()
  await fillCertificate(kiosk)
  await button('Trimite solicitarea').click()
  await expect(page.getByRole('heading', { name: 'Solicitarea a fost trimisă' })).toBeVisible()

  const [filed] = await sandbox.certificates()
  await sandbox.advance(filed.requestId)
  await sandbox.advance(filed.requestId)
  await page.getByRole('link', { name: 'Urmărește solicitarea' }).click()
  // The backend asks for white on this yellow.
  const badge = requestRows(kiosk).getByText('În lucru').first()
  await expect(badge).toHaveCSS('background-color', 'rgb(247, 185, 36)')
  await expect(badge).toHaveCSS('color', 'rgb(0, 0, 0)')

  await requestRows(kiosk)
    .filter({ hasText: new RegExp(`intern\\D*${filed.requestId}`) })
    .click()
  const open = page.getByRole('button', { name: /Deschide Certificat/ })
  await sandbox.fault({ path: '/api/dgitl/document', kind: 'reply', body: '%PDF-1.7\nrupt', times: 1 })
  await open.click()
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('deteriorat')
  await button('Închide').click()
  await open.click()
  await expect(page.getByRole('dialog')).toContainText('Popescu Ștefan')
  await button('Închide').click()

  const data = [{ id_cerere: 1, status_msg: 'Nouă', status_color: 'navy' }]
  await sandbox.fault({ path: '/api/dgitl/solicitari-list', kind: 'reply', body: { status_code: 200, data } })
  await page.getByRole('link', { name: 'Solicitările mele' }).click()
  await expect(requestRows(kiosk).getByText('Nouă')).toHaveCSS('color', 'rgb(255, 255, 255)')
})
