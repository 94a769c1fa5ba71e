// The variants of these dialogs are in tests/components.
import { accounts, expect, IDLE, test } from 'dgitl-kiosk/testing'
import { attach, closeAlert, fillSupportForm, pdfFile } from '../support/steps/public.js'

test('reads the FAQ, and files a support request once', async ({ launch, sandbox }) => {
  const kiosk = await launch()
  const { page } = kiosk
  const dialog = page.getByRole('dialog')

  async function expectLargeAndStaysOpen() {
    const [box, window] = [await dialog.boundingBox(), await page.evaluate(() => [innerWidth, innerHeight])]
    expect(box.width / window[0]).toBeCloseTo(0.8)
    expect(box.height / window[1]).toBeCloseTo(0.9)
    await page.mouse.click(5, window[1] / 2)
    await expect(dialog).toBeVisible()
  }

  await test.step('an answer keeps its formatting and nothing else', async () => {
    const active = `<img src="${sandbox.url}/pixel" onerror="document.title='x'"><script>document.title='x'</script>`
    const data = [{ title: '<i>Titlu</i>', description: `<b>Da</b>${active}<a href="${sandbox.url}">aici</a>` }]
    await sandbox.fault({ path: '/api/getFAQPageSlug/', kind: 'reply', body: { status_code: 200, data }, times: 1 })
    await kiosk.button('Întrebări frecvente').click()
    await kiosk.button('<i>Titlu</i>').click()
    await expect(dialog.locator('b')).toBeVisible()
    expect(await dialog.locator('b').locator('..').innerHTML()).toBe('<b>Da</b>aici')
    await expectLargeAndStaysOpen()
    await kiosk.button('Închide').click()
  })

  await kiosk.field('Parolă').fill('Parola-mea')
  await kiosk.button('Suport online').click()
  await kiosk.button('Completează solicitarea online').click()
  await expectLargeAndStaysOpen()
  await fillSupportForm(kiosk, accounts.clear)
  await attach(kiosk, pdfFile())
  await kiosk.button('Trimite solicitarea').dblclick()
  await kiosk.untilNextVisit(() => closeAlert(kiosk, 'a fost trimisă cu succes', 'Succes'))
  await expect(kiosk.field('Parolă')).toBeEmpty()
  expect(await sandbox.tickets()).toHaveLength(1)
})

test('the idle wipe takes a half-written request and what the pages carry over', async ({ launch }) => {
  const kiosk = await launch()
  await kiosk.untilNextVisit(async () => {
    await kiosk.field('CNP sau CUI').fill(accounts.debtor.identifier)
    await kiosk.button('Suport online').click()
    await kiosk.button('Completează solicitarea online').click()
    await kiosk.field('Nume').fill('Popescu')
    await kiosk.skipTime(IDLE.warnAfterSeconds)
    await kiosk.skipTime(IDLE.graceSeconds)
  })
  await expect(kiosk.page.getByRole('dialog')).toBeHidden()
  await expect(kiosk.field('CNP sau CUI')).toHaveValue('')
  await kiosk.button('Suport online').click()
  await kiosk.button('Completează solicitarea online').click()
  await expect(kiosk.field('Nume')).toHaveValue('')
})
