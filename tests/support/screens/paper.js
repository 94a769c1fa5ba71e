import { truncateSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'playwright/test'
import { damagedPdf, samplePdf, samplePng } from '../sample-files.js'
import { accounts } from 'dgitl-kiosk/testing/sandbox'
import { dismissAlert, equippedKiosk, openSource, requestWithDocument } from '../steps/paper.js'
import { describeVehicle } from '../steps/requests.js'

const SLOT = 'Cartea de identitate a vehiculului'

function plugInStick(port) {
  port.insert({
    'Acte vechi/buletin.png': samplePng(),
    'Contract de vânzare-cumpărare pentru autoturism, semnat de ambele părți.pdf': samplePdf(),
    'dosar-complet.pdf': samplePdf(),
    'cerere.docx': '',
    'descărcat pe jumătate.pdf': damagedPdf(),
  })
  truncateSync(join(port.mount, 'dosar-complet.pdf'), 120_000_000)
}

export function equip(folder) {
  const { port, config, options } = equippedKiosk(folder)
  // The tour shows the print button and never presses it. Its CUPS is one that does not exist.
  const env = { ...options.env, CUPS_SERVER: `${folder}/no-cups.sock` }
  const devices = { ...config.devices, printer: { name: 'ghiseu-1' } }
  return { config: { ...config, devices }, options: { ...options, env }, port }
}

export async function tour({ kiosk, sandbox, show, port }) {
  const { page, button } = kiosk
  await kiosk.signIn(accounts.debtor)
  await describeVehicle(kiosk)

  await openSource(kiosk, SLOT, 'Scanează')
  await button('Scanează pagina').click()
  await button('Scanează încă o pagină').click()
  await expect(button('Atașează cele 2 pagini')).toBeEnabled()
  await show('paper-scanner')
  await button('Renunță').click()
  await dismissAlert(kiosk, 'nu au fost atașate', 'Renunță la pagini')

  await openSource(kiosk, SLOT, 'Fotografiază')
  await expect(button('Fotografiază pagina')).toBeEnabled()
  await show('paper-camera')
  await button('Fotografiază pagina').click()
  await expect(button('Refă fotografia')).toBeVisible()
  await show('paper-photo')
  await button('Renunță').click()
  await dismissAlert(kiosk, 'nu au fost atașate', 'Renunță la pagini')

  plugInStick(port)
  await openSource(kiosk, SLOT, 'stick USB')
  const contract = page.getByRole('button', { name: /^Contract de/ })
  await expect(contract).toBeVisible()
  await show('paper-stick')
  await contract.click()
  await expect(page.getByRole('dialog')).toBeHidden()
  await expect(button('Ascunde mesajul')).toBeVisible()
  await openSource(kiosk, SLOT, 'stick USB')
  await page.getByRole('button', { name: /^descărcat pe jumătate/ }).click()
  await dismissAlert(kiosk, 'este incomplet')
  await button('Renunță').click()
  await show('paper-chooser')

  const open = await requestWithDocument(kiosk, sandbox)
  await open(samplePdf({ pages: 3 }))
  await expect(page.getByText('Document de proba')).toBeAttached()
  await show('paper-viewer')
  await button('Mărește').click()
  await button('Mărește').click()
  await expect(button('Derulează la stânga')).toBeDisabled()
  await button('Derulează la dreapta').click()
  await expect(button('Derulează la stânga')).toBeEnabled()
  await button('Închide').click()
  await open(damagedPdf())
  await expect(page.getByText('Documentul este deteriorat')).toBeVisible()
  await show('paper-damaged')
  await button('Închide').click()

  await kiosk.goTo('plati')
  await expect(button('Tipărește sumele pentru casierie')).toBeVisible()
  await show('paper-due')
  await kiosk.submit()
  await expect(page.getByText('Imprimanta nu funcționează acum')).toBeVisible()
  await show('paper-no-slip')
  await kiosk.signOut()
}
