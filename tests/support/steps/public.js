// Steps on the pages that need no sign-in.
import { expect } from 'playwright/test'
import { samplePdf, samplePng } from '../sample-files.js'

export const pngFile = (name = 'buletin.png') => ({ name, mimeType: 'image/png', buffer: samplePng() })
export const pdfFile = (name = 'certificat.pdf') => ({ name, mimeType: 'application/pdf', buffer: samplePdf() })

export const link = ({ page }, name) => page.getByRole('link', { name, exact: true })
export const heading = ({ page }, name) => page.getByRole('heading', { name, exact: true })

/** `values` maps labels to text. */
export async function fill(kiosk, values) {
  for (const [label, value] of Object.entries(values)) await kiosk.field(label).fill(value)
}

/** Expects an alert that says `text`, and closes it. */
export async function closeAlert({ page }, text, title = 'Atenție') {
  const alert = page.getByRole('alertdialog', { name: title })
  await expect(alert).toContainText(text)
  await alert.getByRole('button', { name: 'Închide' }).click()
}

/** Expects one toast that says `text`, and closes it. */
export async function closeToast({ page }, text) {
  const close = page.getByRole('button', { name: 'Ascunde mesajul' })
  await page.getByText(text).locator('..').locator(close).click()
  await expect(page.getByText(text)).toBeHidden()
}

/** Attaches a file to the nth chooser on show, and waits until it is listed. */
export async function attach(kiosk, file, nth = 0) {
  await kiosk.page.locator('input[type="file"]').nth(nth).setInputFiles(file)
  await expect(kiosk.button(`Șterge ${file.name}`)).toBeVisible()
  await closeToast(kiosk, 'Fișierul dumneavoastră a fost adăugat cu succes.')
}

/** Waits for the code step, then sends the newest code that went `to` a phone or an email. */
export async function enterCode(kiosk, sandbox, to, label = 'Cod SMS') {
  await expect(kiosk.field(label)).toBeVisible()
  await kiosk.field(label).fill(await sandbox.lastCode(to))
  await kiosk.submit()
}

export async function fillContactDetails(kiosk, who) {
  if (who.companyName) await kiosk.field('Denumirea firmei').fill(who.companyName)
  await fill(kiosk, { Nume: who.lastName, Prenume: who.firstName, Email: who.email, 'Telefon mobil': who.phone })
}

export async function choosePasswordAndAccept(kiosk, password) {
  await fill(kiosk, { Parolă: password, 'Confirmă parola': password })
  await kiosk.field('Accept termenii și condițiile').check()
}

export async function fillSupportForm({ page }, who, remarks = 'Mi-am schimbat numărul de telefon.') {
  const values = {
    Nume: who.lastName,
    Prenume: who.firstName,
    Telefon: who.phone,
    Email: who.email,
    Observații: remarks,
  }
  // The page behind the dialog may have an Email field too.
  await fill({ field: (label) => page.getByRole('dialog').getByLabel(label, { exact: true }) }, values)
}
