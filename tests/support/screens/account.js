import { expect } from 'playwright/test'
import { accounts } from 'dgitl-kiosk/testing/sandbox'
import { fillCertificate, requestRows } from '../steps/account.js'

export async function tour({ kiosk, sandbox, show }) {
  const { page, button, field } = kiosk
  async function at(name, sign) {
    await expect(sign.first()).toBeVisible()
    await expect(page.getByRole('progressbar')).toHaveCount(0)
    await show(`account-${name}`)
  }
  async function inDialog(opener, name, closer = 'Renunță') {
    await button(opener).click()
    await at(name, button(closer))
    await button(closer).click()
  }

  const { ids } = await sandbox.addRequests(accounts.debtor, 12)
  await kiosk.signIn(accounts.debtor)
  await at('home', requestRows(kiosk))
  await inDialog('Noutăți', 'news', 'Închide')

  await kiosk.goTo('dgitl-solicitari')
  await at('requests', page.getByRole('searchbox'))
  await page.getByRole('searchbox').fill('nimic')
  await at('requests-no-match', button('Arată toate solicitările'))
  await page.getByRole('searchbox').fill('vehicul sub 12 solutionata')
  await requestRows(kiosk).last().click()
  await at('request', field('Mesaj'))
  await sandbox.fault({ path: '/api/dgitl/solicitare-save-message', kind: 'dropBefore', times: 1 })
  await field('Mesaj').fill('Mulțumesc pentru răspuns.')
  await kiosk.submit()
  await at('reply-lost', page.getByText('Nu știm dacă mesajul a ajuns'))
  await button('Deconectare').click()
  await at('sign-out-question', button('Nu, rămân'))
  await button('Nu, rămân').click()
  await kiosk.goTo(`dgitl-view-solicitare/${ids[2]}`)
  await at('request-waiting', page.getByText('Ultimul mesaj de la'))
  await kiosk.goTo('dgitl-view-solicitare/999999')
  await at('request-missing', page.getByText('nu a fost găsită'))

  await kiosk.goTo('dgitl-cf-generate')
  await at('certificate-assets', field('Selectează toate'))
  await fillCertificate(kiosk)
  await at('certificate-review', button('Trimite solicitarea'))
  await button('Înapoi').click()
  await at('certificate-details', field('Vânzare'))
  await kiosk.submit()
  await button('Trimite solicitarea').click()
  await at('certificate-filed', page.getByText('Ce urmează'))

  await kiosk.goTo('setari')
  await at('settings', button('Adaugă o adresă'))
  await inDialog('Modifică datele', 'profile')
  await inDialog('Schimbă parola', 'password')
  await button('Schimbă parola').click()
  await page.getByRole('dialog').locator('input').first().fill('Parola')
  await button('Renunță').click()
  await at('discard-question', button('Da, șterge'))
  await button('Da, șterge').click()
  await inDialog('Adaugă o adresă', 'address')
  await inDialog('Șterge', 'address-delete')
  await kiosk.signOut()
}
