import { expect } from 'playwright/test'

/** From the certificate's first step to its last, for a sale of everything on the roll of `accounts.debtor`. */
export async function fillCertificate(kiosk) {
  await kiosk.field('Selectează toate').check()
  await kiosk.submit()
  await kiosk.field('Vânzare').check()
  await expect(kiosk.page.getByRole('radio', { name: /Teilor/ })).toBeChecked()
  await kiosk.submit()
  await expect(kiosk.page.getByRole('heading', { name: 'Verificați solicitarea' })).toBeVisible()
}

/** Fills and saves the address dialog, which must be open. */
export async function saveAddress(kiosk, { street = 'Strada Plopilor', number = '7' } = {}) {
  await kiosk.field('Stradă').fill(street)
  await kiosk.field('Număr').fill(number)
  await kiosk.button('Salvează adresa').click()
  await expect(kiosk.field('Stradă')).toBeHidden()
}

export const requestRows = (kiosk) => kiosk.page.getByRole('main').getByRole('link', { name: /Nr\. / })
