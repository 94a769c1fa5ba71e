// What people come to do. Each errand takes a `Citizen`, and gives a word for how it turned out.
import { expect } from 'playwright/test'
import { samplePdf } from '../support/sample-files.js'
import { accounts } from 'dgitl-kiosk/testing/sandbox'
import { requestRows } from '../support/steps/account.js'
import { beginForm, choose, continueTo, declare, fill, stepTitle } from '../support/steps/requests.js'
import { payAtGateway, payBySavedCard } from './paying.js'

const { debtor } = accounts

async function typing({ kiosk, plan: { marker } }) {
  await kiosk.field('Parolă').fill(marker)
  await kiosk.button('Suport online').click()
  await kiosk.button('Completează solicitarea online').click()
  await fill(kiosk.page.getByRole('dialog'), { Email: `${marker}@example.com`, Observații: marker })
  return 'left'
}

async function browsing(citizen) {
  const { page } = citizen.kiosk
  await citizen.signIn(debtor)
  await citizen.mayFail('read', '/api/dgitl/solicitari-list')
  await citizen.openMenu('Solicitările mele')
  await expect(requestRows(citizen.kiosk).first()).toBeVisible()
  await page.getByRole('searchbox').fill(citizen.plan.marker)
  await expect(page.getByText('Nicio solicitare nu se potrivește')).toBeVisible()
  return 'done'
}

async function attach(citizen, label) {
  const { kiosk, plan } = citizen
  const name = `${plan.marker}.pdf`
  const file = { name, mimeType: 'application/pdf', buffer: Buffer.concat([samplePdf(), Buffer.from(`%${name}`)]) }
  await citizen.mayFail('prepare', '/api/upload-file-register')
  const listed = kiosk.button(`Șterge ${name}`)
  // A failed upload is told in a toast, not an alert.
  const failed = kiosk.page.getByText('nu a putut fi încărcat')
  const chooseFile = () => kiosk.page.getByLabel(label).setInputFiles(file)
  if ((await citizen.insist(chooseFile, { listed, failed })) === 'listed') return
  citizen.count('pressed again after an error')
  await citizen.insist(chooseFile, { listed })
}

async function filing(citizen) {
  const { kiosk, plan } = citizen
  await citizen.signIn(debtor)
  await citizen.mayFail('read', '/api/dgitl/getFormInit')
  await beginForm(kiosk, 4, 'Vehiculul')
  await choose(kiosk, 'Autoturism')
  await fill(kiosk.page, {
    Marca: plan.marker,
    'Seria de șasiu': `uu1lsdaeh${String(plan.number).padStart(8, '0')}`,
    'Data dobândirii': '5.3.2026',
  })
  await continueTo(kiosk, 'Actele atașate')
  await attach(citizen, 'Cartea de identitate a vehiculului')
  await continueTo(kiosk, 'Verificați răspunsurile')
  await declare(kiosk)
  return citizen.file('/api/dgitl/storeForm', stepTitle(kiosk, 'Solicitarea a fost trimisă'))
}

async function reply(citizen) {
  const { kiosk, sandbox, plan } = citizen
  // Kept with the plan, so that a second try goes to the same request.
  plan.requestId ??= (await sandbox.addRequests(debtor, 1)).ids[0]
  await citizen.signIn(debtor)
  await citizen.mayFail('read', '/api/dgitl/solicitare-view')
  await kiosk.goTo(`dgitl-view-solicitare/${plan.requestId}`)
  await kiosk.field('Mesaj').fill(plan.marker)
  if (plan.fault?.at === 'prepare') await attach(citizen, 'Document atașat')
  return citizen.file('/api/dgitl/solicitare-save-message', kiosk.page.getByText('Mesajul a fost trimis.'))
}

export const errands = { typing, browsing, filing, reply, gateway: payAtGateway, savedCard: payBySavedCard }
