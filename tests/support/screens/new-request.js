import { accounts, filedNumber } from 'dgitl-kiosk/testing'
import { expect } from 'playwright/test'
import { attach, beginForm, choose, continueTo, declare, fill, stepTitle } from '../steps/requests.js'

/** So that the confirmation has its QR code. */
export const equip = () => ({ config: { office: { portalUrl: 'https://portal.example', email: 'taxe@example.com' } } })

async function catalogue({ kiosk, show }) {
  await kiosk.goTo('dgitl-add-solicitare')
  await expect(kiosk.page.getByRole('searchbox')).toBeVisible()
  await show('new-request-catalogue')
  await kiosk.page.getByRole('searchbox').fill('elefant')
  await expect(kiosk.button('Arată toată lista')).toBeVisible()
  await show('new-request-nothing-found')
  await kiosk.goTo('dgitl-add-solicitare/16')
  await expect(kiosk.page.getByRole('link', { name: 'Alege altă solicitare' })).toBeVisible()
  await show('new-request-not-offered')
}

async function certificateWithCoOwners({ kiosk, show }) {
  const { page } = kiosk
  await beginForm(kiosk, 32, 'Calitatea solicitantului')
  await choose(kiosk, 'Coproprietar')
  await show('new-request-start')
  await continueTo(kiosk, 'Coproprietarii')
  await fill(page, {
    'Nume sau denumirea firmei': 'Dumitresc0',
    'Prenume (opțional)': 'Ioana',
    'CNP sau CUI': accounts.clear.identifier,
  })
  await kiosk.button('Adaugă un coproprietar').click()
  await kiosk.submit()
  await expect(page.getByText('Verificați datele introduse')).toBeVisible()
  await show('new-request-rows-with-errors')
  await kiosk.button('Șterge: Coproprietarul 2').click()
  await kiosk.submit()
  await expect(kiosk.button('Da, este corect')).toBeVisible()
  await show('new-request-unlikely')
  await kiosk.button('Da, este corect').click()
  await expect(stepTitle(kiosk, 'Vehiculul')).toBeVisible()
  await kiosk.button('Dacia Logan, B 123 XYZ').click()
  await fill(page, { 'Seria de șasiu': 'UU1LSDAEH12345678' })
  await show('new-request-topic')
  await continueTo(kiosk, 'Actele atașate')
  await attach(kiosk, 'Copia actului de identitate', 'buletin.pdf')
  await show('new-request-papers')
  await continueTo(kiosk, 'Verificați răspunsurile')
  await show('new-request-review')
  await kiosk.button('Modifică: Datele solicitantului').click()
  await expect(page.getByRole('radio')).toBeChecked()
  await show('new-request-applicant')
  await continueTo(kiosk, 'Verificați răspunsurile')
  await declare(kiosk)
  await show('new-request-declarations')
}

async function lostThenFiled({ kiosk, sandbox, show }) {
  await sandbox.fault({ path: '/api/dgitl/storeForm', kind: 'dropAfter', times: 1 })
  await kiosk.submit()
  await expect(kiosk.button('Aceasta este')).toBeInViewport()
  await show('new-request-unconfirmed')
  await kiosk.submit()
  await expect(kiosk.button('Am verificat, trimite')).toBeVisible()
  await show('new-request-resend')
  await kiosk.button('Renunță').click()
  await kiosk.page
    .getByRole('button', { name: /^Modifică/ })
    .nth(1)
    .click()
  await continueTo(kiosk, 'Verificați răspunsurile')
  await kiosk.button('Aceasta este').click()
  await expect(kiosk.button('Înapoi la formular')).toBeVisible()
  await show('new-request-found')
  await kiosk.button('Înapoi la formular').click()
  await kiosk.submit()
  await kiosk.button('Am verificat, trimite').click()
  await filedNumber(kiosk)
  await show('new-request-filed')
}

async function resumed({ kiosk, show }) {
  await beginForm(kiosk, 25, 'Detaliile solicitării')
  await fill(kiosk.page, { 'Subiectul audienței': 'Eșalonarea plății' })
  await kiosk.goTo('dgitl-add-solicitare')
  await expect(stepTitle(kiosk, 'Adaugă solicitare')).toBeVisible()
  await kiosk.goTo('dgitl-add-solicitare/25')
  await expect(kiosk.button('Începe de la capăt')).toBeVisible()
  await show('new-request-resumed')
  await kiosk.button('Începe de la capăt').click()
  await expect(kiosk.button('Șterge răspunsurile')).toBeVisible()
  await show('new-request-start-over')
  await kiosk.button('Șterge răspunsurile').click()
  await beginForm(kiosk, 25, 'Detaliile solicitării')
  await expect(kiosk.field('Subiectul audienței')).toBeEmpty()
}

export async function tour(context) {
  await context.kiosk.signIn(accounts.debtor)
  for (const part of [catalogue, certificateWithCoOwners, lostThenFiled, resumed]) await part(context)
  await context.kiosk.signOut()
}
