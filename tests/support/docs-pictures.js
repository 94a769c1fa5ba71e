// The pictures that the docs show. Run through `npm run screenshots`.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { accounts, launchKiosk, spawnSandbox } from 'dgitl-kiosk/testing'
import { projectRoot } from '../../scripts/lib/process.js'
import { beginForm } from './steps/requests.js'

const folder = mkdtempSync(join(tmpdir(), 'dgitl-pictures-'))
const sandbox = await spawnSandbox(join(folder, 'sandbox'))
const office = {
  notices: [{ text: 'Joia, casieria lucrează până la ora 18.' }],
  cashDesk: 'La parter, lângă intrare. Se poate plăti în numerar sau cu cardul.',
  paymentSite: 'https://plati.example',
  transfer: { beneficiary: 'Direcția Exemplu', accounts: [{ purpose: 'Impozite', iban: 'RO49AAAA1B31007593840000' }] },
}
const config = { mode: 'kiosk', locked: false, backend: { url: sandbox.url }, office }
const kiosk = await launchKiosk({ folder, config })
const { page } = kiosk

async function save(name) {
  await page.locator('.fui-Spinner').first().waitFor({ state: 'detached' })
  await page.mouse.move(0, 0)
  await page.screenshot({ path: join(projectRoot, 'docs/images', `${name}.png`), animations: 'disabled' })
}

try {
  await kiosk.resize(1920, 1080)
  await save('resting-screen')

  await kiosk.button('Vreau să plătesc').click()
  await page.getByText(office.paymentSite).waitFor()
  await save('ways-to-pay')

  await kiosk.signIn(accounts.debtor)
  await kiosk.goTo('dashboard/main')
  await page.getByText('Plătește acum').waitFor()
  await save('home')

  await kiosk.goTo('ghid/vandut-vehicul')
  await page.getByText('Aveți de plată').waitFor()
  await save('errand')

  await kiosk.goTo('plati')
  await kiosk.button('Continuă spre plată').waitFor()
  await save('payments')

  await beginForm(kiosk, 4, 'Vehiculul')
  await kiosk.field('Marca').click()
  await page.keyboard.type('Dacia')
  await kiosk.button('Gata').waitFor()
  await save('keyboard')
} finally {
  await kiosk.app.close()
  await sandbox.stop()
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
}
