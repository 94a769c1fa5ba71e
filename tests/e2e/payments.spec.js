import { accounts, expect, fillCard, finesOnRecord, payAtGateway, test, testCards } from 'dgitl-kiosk/testing'
import { payOnPhone } from '../support/phone.js'
import {
  heading,
  lastPress,
  openGateway,
  payEverythingDue,
  reviewEverythingDue,
  untilCardsAreListed,
} from '../support/steps/payments.js'

const { debtor, company } = accounts

async function closeDocument({ page, button }, name) {
  await expect(page.getByRole('dialog', { name }).locator('canvas')).toBeVisible()
  await button('Închide').click()
}

test('a new card: the priority order, a cancellation, a decline, 3-D Secure, the proof and the history', async ({
  launch,
  sandbox,
}) => {
  const kiosk = await launch()
  const { page, button } = kiosk
  const bill = (name) => page.getByRole('checkbox', { name })
  await kiosk.signIn(debtor)
  await kiosk.goTo('plati')

  await expect(page.getByRole('checkbox', { checked: true })).toHaveCount(4)
  await expect(bill(/clădiri/)).toHaveAccessibleName(/630,36 lei.*412,00 lei.*Restanțe: 206,00 lei.*12,36 lei/)
  await expect(button('Amenzi')).toBeHidden()
  await bill(/AMENZI/).click()
  await expect(page.getByRole('checkbox', { checked: true })).toHaveAccessibleName(/parcare/)
  await bill(/clădiri/).click()
  await expect(bill(/AMENZI/)).toBeChecked()
  await expect(page.getByText('Am bifat și sumele')).toBeVisible()
  await kiosk.submit()

  await untilCardsAreListed(kiosk)
  await openGateway(kiosk, () => button('Plătește 1.520,36 lei').dblclick())
  await expect(page.getByText(sandbox.gatewayOrigin)).toBeVisible()
  await button('Renunță la plată').click()
  await expect(heading(kiosk, 'Plata a fost anulată')).toBeVisible()
  expect(await sandbox.calls('/api/mobile-payment')).toMatchObject([{ query: { saveCard: 'false' } }])

  await button('Încearcă din nou').click()
  await reviewEverythingDue(kiosk)
  await payAtGateway(await openGateway(kiosk), testCards.decline)
  await expect(heading(kiosk, 'Plata nu a fost făcută')).toBeVisible()

  await sandbox.settings({ returnStyle: 'route' })
  await button('Încearcă din nou').click()
  await reviewEverythingDue(kiosk)
  await untilCardsAreListed(kiosk)
  await page.getByRole('checkbox', { name: /Salvează cardul/ }).check()
  const gateway = await openGateway(kiosk)
  await fillCard(gateway, testCards.threeDSecure)
  await gateway.getByRole('button', { name: 'Plătește' }).click()
  await gateway.waitForURL(/3ds/)
  await expect(page.getByText(new URL(gateway.url()).origin)).toBeVisible()
  await lastPress(gateway, () => gateway.getByRole('button', { name: 'Confirmă plata' }).click())
  await expect(heading(kiosk, 'Plata a fost efectuată')).toBeVisible()
  expect(await sandbox.ledger()).toMatchObject([{ totalBani: 1520_36, via: 'gateway' }])

  await button('Vezi dovada de plată').click()
  await closeDocument(kiosk, /Dovadă de plată/)
  await button('Înapoi la plăți').click()
  await expect(page.getByRole('checkbox', { checked: true })).toHaveAccessibleName(/transport/)

  await button('Istoric plăți').click()
  await expect(page.getByText('1.520,36 lei')).toBeVisible()
  await button('Dovadă de plată').first().click()
  await closeDocument(kiosk, /Dovadă de plată/)
  await button('Detaliile plății').first().click()
  await closeDocument(kiosk, /Detaliile plății/)

  await button('Carduri salvate').click()
  await expect(page.getByRole('heading', { name: /VISA.*3220/ })).toBeVisible()
  await button('Șterge cardul').last().click()
  await page.getByRole('alertdialog').getByRole('button', { name: 'Șterge cardul' }).click()
  await expect(page.getByRole('heading', { name: /••••/ })).toHaveText([/4444/])
})

test('a saved card: the password, a changed total, late booking, and a warning that survives a restart', async ({
  launch,
  sandbox,
}) => {
  await sandbox.settings({ bookingDelaySeconds: 3600 })
  const { billIds } = await sandbox.restoreDebts(debtor)
  let kiosk = await launch()
  await kiosk.signIn(debtor)
  await reviewEverythingDue(kiosk)
  await kiosk.page.getByRole('radio', { name: /cardul salvat/ }).check()
  await kiosk.field('Parolă').fill('Gresita123')
  await kiosk.submit()
  await expect(kiosk.page.getByText('Parola nu este corectă.')).toBeVisible()

  const body = { status_code: 200, data: { items: { dgitl: [{ bill_id: billIds[0], bill_debit: 300 }] } } }
  await sandbox.fault({ path: '/api/get-taxes', kind: 'reply', body, times: 1 })
  await kiosk.field('Parolă').fill(debtor.password)
  await kiosk.submit()
  await expect(kiosk.page.getByText('Totalul era 1.635,56 lei, iar acum este 300,00 lei.')).toBeVisible()
  await kiosk.submit()
  await expect(kiosk.page.getByText('Totalul era 300,00 lei, iar acum este 1.635,56 lei.')).toBeVisible()
  expect(await sandbox.ledger()).toEqual([])
  await kiosk.submit()
  await expect(heading(kiosk, 'Plata așteaptă înregistrarea')).toBeVisible()
  await kiosk.button('Înapoi la plăți').click()
  await expect(kiosk.page.getByText('Este posibil să fi plătit deja toată această sumă.')).toBeVisible()
  await kiosk.signOut()

  await kiosk.signIn(company)
  await reviewEverythingDue(kiosk)
  await openGateway(kiosk)
  const killed = kiosk.app.waitForEvent('close')
  kiosk.app.process().kill('SIGKILL')
  await killed

  kiosk = await launch()
  for (const [account, warning] of [
    [company, /fără un rezultat cunoscut/],
    [debtor, /a anunțat că plata a reușit/],
  ]) {
    await kiosk.signIn(account)
    await reviewEverythingDue(kiosk)
    await expect(kiosk.page.getByText(warning)).toHaveCount(4)
    await kiosk.submit()
    await expect(kiosk.page.getByText(/Bifați doar dacă/)).toBeVisible()
    await kiosk.signOut()
  }
  expect(await sandbox.calls('/api/mobile-payment')).toHaveLength(1)
  expect(await sandbox.ledger()).toMatchObject([{ totalBani: 1635_56, via: 'savedCard' }])
})

test('a fine, a fee whose answer is lost, and the phone', async ({ launch, sandbox }) => {
  const kiosk = await launch({ payments: { fines: { enabled: true }, fees: { enabled: true } } })
  const { page, button, field } = kiosk
  await kiosk.signIn(debtor)
  await kiosk.goTo('plati')

  await button('Amenzi').click()
  await field('Seria procesului-verbal').fill('plb')
  await field('Numărul procesului-verbal').fill(finesOnRecord.unpaid.number)
  await kiosk.submit()
  await expect(field('Suma (lei)')).toHaveValue('290,00')
  await field('Suma (lei)').fill('145')
  await kiosk.submit()
  await expect(page.getByRole('alertdialog')).toContainText('cu altă sumă')
  await button('Da, este corect').click()
  await expect(heading(kiosk, 'Verificați plata')).toBeVisible()
  await expect(page.getByText('Suma din evidența noastră este 290,00 lei.')).toBeVisible()
  await button('Înapoi').click()
  await expect(field('Suma (lei)')).toHaveValue('145,00')
  await sandbox.settings({ bookingDelaySeconds: 3600, returnStyle: 'script' })
  await kiosk.submit()
  await button('Da, este corect').click()
  await payAtGateway(await openGateway(kiosk, () => button('Plătește 145,00 lei').click()))
  await expect(heading(kiosk, 'Plata așteaptă înregistrarea')).toBeVisible()

  await button('Înapoi la plăți').click()
  await button('Alte taxe').click()
  await field('Tipul taxei').selectOption({ label: 'Taxă judiciară de timbru' })
  await field('Suma (lei)').fill('1.234')
  await kiosk.submit()
  await expect(field('Suma (lei)')).toHaveAccessibleDescription(/1234.*1,23/)
  await field('Suma (lei)').fill('1234')
  await kiosk.submit()
  await page.getByRole('radio', { name: /cardul salvat/ }).check()
  await field('Parolă').fill(debtor.password)
  await sandbox.fault({ path: '/api/taxe-nedebitate/process', kind: 'dropAfter' })
  await kiosk.submit()
  await expect(heading(kiosk, /Nu știm încă/)).toBeVisible()
  await sandbox.advance()
  await button('Verifică din nou').click()
  await expect(heading(kiosk, 'Plata a fost efectuată')).toBeVisible()

  await button('Înapoi la plăți').click()
  await reviewEverythingDue(kiosk)
  await page.getByRole('radio', { name: /telefon/ }).check()
  // The fine that was paid at half may be the one among the bills.
  await page.getByRole('checkbox', { name: /plătesc din nou/ }).check()
  await kiosk.submit()
  await expect(page.getByRole('img', { name: /Codul QR/ })).toBeVisible()
  const { value } = await page.evaluate(() => window.dgitl['payments.recheck']({}))
  await payOnPhone(value.stage.link)
  await sandbox.advance()
  await expect(heading(kiosk, 'Plata a fost efectuată')).toBeVisible()
  await expect(page.getByText('Popescu')).toBeHidden()
  await field('Parolă').fill(debtor.password)
  await kiosk.submit()
  await expect(button('Vezi dovada de plată')).toBeVisible()

  expect(await sandbox.ledger()).toMatchObject([
    { kind: 'fine', totalBani: 145_00, fine: { serie: 'PLB', data: '2026-03-12' } },
    { kind: 'fee', totalBani: 1234_00 },
    { kind: 'bills', totalBani: 1635_56 },
  ])
})

test('the embedded sandbox takes payments, fines and fees with nothing configured', async ({ launch }) => {
  const kiosk = await launch(null)
  await kiosk.signIn(debtor)
  await payEverythingDue(kiosk)
  await kiosk.button('Înapoi la plăți').click()
  await expect(kiosk.page.getByText('Nu aveți nimic de plată.')).toBeVisible()
  await expect(kiosk.button('Amenzi')).toBeVisible()
  await expect(kiosk.button('Alte taxe')).toBeVisible()
})
