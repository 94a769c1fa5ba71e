// Filling in requests. The form and its fields are the sandbox's.
import { expect } from 'playwright/test'
import { samplePdf } from '../sample-files.js'

export const stepTitle = (kiosk, name) => kiosk.page.getByRole('heading', { level: 1, name, exact: true })

/** Presses the step's main action, and waits for the step called `title`. */
export async function continueTo(kiosk, title) {
  await kiosk.submit()
  await expect(stepTitle(kiosk, title)).toBeVisible()
}

export const choose = (kiosk, name) => kiosk.page.getByRole('radio', { name, exact: true }).check()

/** `{ label: text }`, in the page or in a part of it. */
export async function fill(scope, answers) {
  for (const [label, text] of Object.entries(answers)) await scope.getByLabel(label, { exact: true }).fill(text)
}

/** Through the file input, which only an unlocked terminal has. */
export async function attach(kiosk, label, name) {
  await kiosk.field(label).setInputFiles({ name, mimeType: 'application/pdf', buffer: samplePdf() })
  await expect(kiosk.button(`Șterge ${name}`)).toBeVisible()
}

/** Opens a form as someone with one saved address, at its first step, whose questions are called `title`. */
export async function beginForm(kiosk, formId, title) {
  await kiosk.goTo(`dgitl-add-solicitare/${formId}`)
  await expect(kiosk.page.getByRole('heading', { name: 'Ce acte vă trebuie' })).toBeVisible()
  await expect(kiosk.page.getByRole('heading', { name: title, exact: true })).toBeVisible()
}

/** Ticks the two declarations that are required. */
export async function declare(kiosk) {
  await kiosk.page.getByRole('checkbox', { name: /propria răspundere/ }).check()
  await kiosk.page.getByRole('checkbox', { name: /prelucrarea datelor/ }).check()
}

/** Takes the vehicle form as far as its attachments, of which the vehicle's identity card is required. */
export async function describeVehicle(kiosk) {
  await beginForm(kiosk, 4, 'Vehiculul')
  await choose(kiosk, 'Autoturism')
  await fill(kiosk.page, { Marca: 'Dacia Logan', 'Seria de șasiu': 'uu1lsdaeh12345678', 'Data dobândirii': '5.3.2026' })
  await continueTo(kiosk, 'Actele atașate')
}

const VEHICLE = {
  'Felul vehiculului': 'Autoturism',
  Marca: 'Dacia Logan',
  'Seria de șasiu': 'uu1lsdaeh12345678',
  'Data dobândirii': '5.3.2026',
  'Cartea de identitate a vehiculului': { name: 'carte-auto.pdf', bytes: samplePdf() },
}

/** Takes the vehicle form to the point where one press sends it. */
export const fillVehicleDeclaration = (kiosk) => kiosk.fillForm(4, VEHICLE)

/** For someone signed in, with one saved address. Gives the number shown. */
export const fileVehicleDeclaration = (kiosk) => kiosk.fileForm(4, VEHICLE)
