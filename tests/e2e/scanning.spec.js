import { execFileSync } from 'node:child_process'
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pdfText } from '../support/cups.js'
import { accounts, expect, test } from '../support/fixture.js'
import { sampleJpeg, samplePdf } from '../support/sample-files.js'
import { SHEETS_IN_FEEDER } from '../support/scanner.js'
import { equippedKiosk, openSource } from '../support/steps/paper.js'
import { describeVehicle } from '../support/steps/requests.js'

const SLOT = 'Cartea de identitate a vehiculului'

async function openScanner(kiosk) {
  await kiosk.signIn(accounts.debtor)
  await describeVehicle(kiosk)
  await openSource(kiosk, SLOT, 'Scanează')
}

async function receivedPdf(kiosk, sandbox) {
  await expect(kiosk.button('Șterge Scanare 1.pdf')).toBeVisible()
  const input = await sandbox.uploadedFile((await sandbox.uploads()).at(-1).id)
  const info = execFileSync('pdfinfo', ['-'], { input, encoding: 'utf8' })
  return { bytes: input, pages: Number(/^Pages: +(\d+)/m.exec(info)[1]) }
}

test('a stack from the feeder reaches the office as one PDF, without its blank backs', async ({
  launch,
  sandbox,
  folder,
}) => {
  const { scanner, config, options } = equippedKiosk(folder)
  config.devices.scanner.duplex = true
  scanner.behave('blank')
  const kiosk = await launch(config, options)
  await openScanner(kiosk)
  await kiosk.button('Scanează foile din tavă').click()
  await expect(kiosk.page.getByText('lăsate deoparte: 5')).toBeVisible()
  await kiosk.button('Atașează cele 5 pagini').click()
  expect((await receivedPdf(kiosk, sandbox)).pages).toBe(SHEETS_IN_FEEDER / 2)
})

test('a counter with no other programs takes what a network scanner writes', async ({ launch, sandbox, folder }) => {
  const inbox = join(folder, 'scans')
  mkdirSync(inbox)
  writeFileSync(join(inbox, 'earlier.pdf'), samplePdf({ text: 'Altcineva' }))
  const config = { mode: 'counter', locked: true, devices: { scanner: { folder: inbox } } }
  const kiosk = await launch(config, { env: { PATH: join(folder, 'nothing') } })
  await openScanner(kiosk)
  await expect(kiosk.page.getByText('Porniți acum scanarea')).toBeVisible()
  // The folder's calls take turns, so after this one the watch has begun.
  await kiosk.page.evaluate(() => window.dgitl['sources.scannerReady']())

  writeFileSync(join(inbox, 'scan1.pdf'), samplePdf({ text: 'Contract', pages: 2 }))
  writeFileSync(join(inbox, 'scan2.jpg'), sampleJpeg())
  await expect(kiosk.button('Șterge paginile 1–2')).toBeVisible()
  await kiosk.button('Atașează cele 3 pagini').click()
  const { bytes, pages } = await receivedPdf(kiosk, sandbox)
  expect([pages, pdfText(bytes).match(/\w+/g)]).toEqual([3, ['Contract', 'Contract']])
  expect(readdirSync(inbox)).toEqual(['earlier.pdf'])
})
