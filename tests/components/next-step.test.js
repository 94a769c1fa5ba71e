// A finished step of an errand leads to the next, on the real gate and the sandbox.
import { expect, test } from 'vitest'
import { useSandbox } from '../support/main.js'
import { accounts } from 'dgitl-kiosk/testing/sandbox'
import { openPortal } from './support/portal.js'
import { choose, control, field, fill, goTo, mainText, press, shows, submit } from './support/steps.js'

const sandbox = useSandbox()
const account = accounts.debtor

async function payWithSavedCard() {
  await shows(/1\.635,56\slei/)
  await submit()
  await choose(/cardul salvat/)
  await fill({ Parolă: account.password })
  await submit()
  await control('Am terminat')
}

test('selling a home leads from the payment to a certificate for a sale', async () => {
  await openPortal(sandbox, '/ghid/vand-imobil', { account })
  await press('Plătește datoriile')
  await payWithSavedCard()
  await shows('Pasul următor: Cereți certificatul fiscal pentru notar')

  await press('Cere certificatul pentru vânzare')
  await choose('Selectează toate')
  await submit()
  expect(await field('Vânzare')).toBeChecked()
  await field(/Strada Teilor/)
  await submit()
  await press('Trimite solicitarea')
  await shows('Acesta a fost ultimul pas')
  expect(await sandbox.certificates()).toMatchObject([{ payload: { scopcf: '1' } }])

  await press('Vezi toți pașii')
  await shows('Ați depus această solicitare.')
})

test('the certificate is not offered while the payment waits to be booked', async () => {
  await sandbox.settings({ bookingDelaySeconds: 3600 })
  await openPortal(sandbox, '/ghid/vand-imobil', { account })
  await press('Plătește datoriile')
  await payWithSavedCard()
  await shows('Așteptați înregistrarea plății')
  expect(document.querySelector('main a[href*="dgitl-cf-generate"]')).toBeNull()

  for (const route of ['/dgitl-add-solicitare/32', '/dgitl-cf-generate']) {
    await goTo('/setari')
    await expect.poll(mainText).not.toContain('Așteptați înregistrarea plății')
    await goTo(route)
    await control('Revin mai târziu')
    expect(document.querySelector('main form')).toBeNull()
  }
  await press('Cer totuși certificatul acum')
  await shows('Pentru ce bunuri cereți certificatul?')
})

test('a payment leads into no errand that was only read', async () => {
  await openPortal(sandbox, '/ghid/vand-imobil', { account })
  await control('Plătește datoriile')
  await press('Plătește taxe și impozite')
  await payWithSavedCard()
  expect(mainText()).not.toContain('Pasul următor')
})
