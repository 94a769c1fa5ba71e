import { accounts, fillCard, finesOnRecord, IDLE, testCards } from 'dgitl-kiosk/testing'
import { expect } from 'playwright/test'
import { gatewayViewOf, heading, lastPress, openGateway, reviewEverythingDue } from '../steps/payments.js'

export const equip = () => ({ config: { payments: { fines: { enabled: true }, fees: { enabled: true } } } })

export async function tour({ kiosk, sandbox, show }) {
  const { page, button, field } = kiosk
  async function showWith(locator, name) {
    await expect(locator).toBeVisible()
    await show(`payments-${name}`)
  }
  const showStep = (title, name) => showWith(heading(kiosk, title), name)
  async function backToReview(label) {
    await button(label).click()
    await reviewEverythingDue(kiosk)
  }

  await kiosk.signIn(accounts.debtor)
  await kiosk.goTo('plati')
  await showWith(button('Continuă spre plată'), 'due')
  await page.getByRole('checkbox', { name: /AMENZI/ }).click()
  await showWith(page.getByText('Am debifat și sumele'), 'priority')

  await button('Istoric plăți').click()
  await showWith(button('Dovadă de plată').first(), 'history')
  await button('Carduri salvate').click()
  await showWith(button('Șterge cardul'), 'cards')
  await button('Șterge cardul').click()
  await showWith(page.getByRole('alertdialog'), 'remove-card')
  await button('Renunță').click()

  await button('Amenzi').click()
  await showWith(button('Caută amenda'), 'fine-search')
  await field('Seria procesului-verbal').fill(finesOnRecord.unpaid.series)
  await field('Numărul procesului-verbal').fill(finesOnRecord.unpaid.number)
  await kiosk.submit()
  await showWith(field('Tipul amenzii'), 'fine')
  await button('Alte taxe').click()
  await showWith(field('Tipul taxei'), 'fee')

  await backToReview('De plată')
  await showWith(page.getByRole('radio', { name: /cardul salvat/ }), 'review')
  await openGateway(kiosk)
  await showStep(/Plată cu cardul/, 'gateway')
  await button('Renunță la plată').click()
  await showStep('Plata a fost anulată', 'cancelled')

  await backToReview('Încearcă din nou')
  const gateway = await openGateway(kiosk)
  await fillCard(gateway, testCards.threeDSecure)
  await gateway.getByRole('button', { name: 'Plătește' }).click()
  await gateway.waitForURL(/3ds/)
  await expect(page.getByText(new URL(gateway.url()).origin)).toBeVisible()
  await kiosk.skipTime(IDLE.warnAfterSeconds)
  await showWith(page.getByText('Am ascuns pagina băncii'), 'gateway-hidden')
  await field('Parolă').fill(accounts.debtor.password)
  await kiosk.submit()
  await expect.poll(() => gatewayViewOf(kiosk)).toMatchObject({ visible: true })
  await lastPress(gateway, () => gateway.getByRole('button', { name: 'Refuză' }).click())
  await showStep('Plata nu a fost făcută', 'declined')

  await backToReview('Încearcă din nou')
  await page.getByRole('radio', { name: /telefon/ }).check()
  await kiosk.submit()
  await showStep(/pe telefon/, 'phone')
  await button('Am plătit, verifică').click()
  await showWith(page.getByText('Pagina deschisă pe telefon'), 'unknown-locked')
  await field('Parolă').fill(accounts.debtor.password)
  await kiosk.submit()
  await showWith(button('Înapoi la plăți'), 'unknown')

  await button('Înapoi la plăți').click()
  await showWith(button('Debifează sumele marcate'), 'due-again')
  await reviewEverythingDue(kiosk)
  await page.getByRole('radio', { name: /cardul salvat/ }).check()
  await showWith(field('Parolă'), 'repeat')
  await sandbox.settings({ bookingDelaySeconds: 3600 })
  await field('Parolă').fill(accounts.debtor.password)
  await page.getByRole('checkbox', { name: /plătesc din nou/ }).check()
  await kiosk.submit()
  await showStep('Plata așteaptă înregistrarea', 'accepted')

  await sandbox.advance()
  await sandbox.settings({ bookingDelaySeconds: 0 })
  await button('Verifică din nou').click()
  await showStep('O plată a ajuns deja', 'one-booked')
  await sandbox.addDebts(accounts.debtor, [{ description: 'Taxă nouă', currentBani: 12_00 }])
  await button('Înapoi la plăți').click()
  await reviewEverythingDue(kiosk)
  await page.getByRole('radio', { name: /cardul salvat/ }).check()
  await field('Parolă').fill(accounts.debtor.password)
  await kiosk.submit()
  await showStep('Plata a fost efectuată', 'paid')
  await button('Vezi dovada de plată').click()
  await showWith(page.getByRole('dialog').locator('canvas'), 'proof')
  await button('Închide').click()
  await button('Înapoi la plăți').click()
  await showWith(page.getByText('Nu aveți nimic de plată.'), 'nothing-due')
  await kiosk.signOut()
}
