import { expect } from 'playwright/test'
import { STAFF_PIN } from '../staff-pin.js'

export async function askForPin({ page }, by = 'keyboard') {
  if (by === 'keyboard') await page.keyboard.press('Control+Shift+P')
  else await page.locator('header img').click({ clickCount: 5 })
  await expect(page.getByRole('dialog', { name: 'Acces pentru personal' })).toBeVisible()
}

export async function enterPin(kiosk, pin) {
  await kiosk.field('PIN').fill(pin)
  await kiosk.field('PIN').press('Enter')
}

export async function openStaffPanel(kiosk, by) {
  await askForPin(kiosk, by)
  await enterPin(kiosk, STAFF_PIN)
  await expect(kiosk.page.getByRole('heading', { name: 'Panoul personalului' })).toBeVisible()
}

export const leaveStaffPanel = (kiosk) => kiosk.untilNextVisit(() => kiosk.button('Ieși din panou').click())

export async function checkBackend(kiosk, { identifier, password }) {
  await kiosk.button('Verificarea serverului').click()
  await kiosk.field('CNP, CUI sau email de test').fill(identifier)
  await kiosk.field('Parola contului de test').fill(password)
  await kiosk.button('Verifică serverul').click()
  await expect(kiosk.page.getByRole('heading', { name: /^Apeluri cu probleme/ })).toBeVisible()
}
