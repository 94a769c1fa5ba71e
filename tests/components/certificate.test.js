import { expect, test } from 'vitest'
import { useSandbox } from '../support/main.js'
import { accounts } from 'dgitl-kiosk/testing/sandbox'
import { openPortal } from './support/portal.js'
import {
  choose,
  closeAlert,
  continueTo,
  control,
  field,
  fill,
  goTo,
  pageText,
  press,
  search,
  shows,
  submit,
} from './support/steps.js'

const ROUTE = '/dgitl-cf-generate'
const account = accounts.debtor
const sandbox = useSandbox()

test('it tells of debts, needs an asset, and takes an address added on the way', async () => {
  await openPortal(sandbox, ROUTE, { account })
  await shows(/Aveți de plată 1\.635,56\slei/)
  expect(await control('Plătește datoriile')).toHaveAttribute('href', '#/plati')
  await submit()
  await control('Bunuri: Alegeți cel puțin un bun')
  await search('cladire')
  await choose(/Apartament cu 3 camere/)
  await submit()
  await choose('Succesiune')
  await press('Adaugă o adresă')
  await fill({ Stradă: 'Strada Plopilor', Număr: '7' })
  await submit()
  const added = await field(/Plopilor/)
  await expect.poll(() => added.checked).toBe(true)
  await submit()
  await shows(/Apartament cu 3 camere.*Succesiune.*Strada Plopilor nr\. 7/s)
  await continueTo('Solicitarea a fost trimisă')
  await control('Am terminat')
  expect(await sandbox.certificates()).toMatchObject([{ payload: { loaded: [410_231], operatie: '1', scopcf: '2' } }])
})

test('the answers outlive a look at another screen', async () => {
  await openPortal(sandbox, ROUTE, { account })
  await choose('Selectează toate')
  await submit()
  await choose('Vânzare')
  await press('Solicitările mele')
  await shows('2 solicitări')
  await goTo(ROUTE)
  expect(await field('Vânzare')).toBeChecked()
})

test('"as specified" with nothing specified is queried once, and Back from a change returns to the review', async () => {
  await openPortal(sandbox, ROUTE, { account })
  await choose('Selectează toate')
  await submit()
  await choose(/conform specificațiilor/)
  await field(/Teilor/)
  await submit()
  await closeAlert('Nu ați scris la ce vă trebuie', 'Da, este corect')
  await control(/^Trimite/)
  for (const leave of ['Înapoi', 'Continuă']) {
    await press('Modifică detaliile')
    await press(leave)
    await control(/^Trimite/)
  }
  await continueTo('Solicitarea a fost trimisă')
})

test('bills whose payment is not yet booked stay in the total and are not asked for again, here or at home', async () => {
  await sandbox.settings({ bookingDelaySeconds: 3600 })
  await openPortal(sandbox, '/plati', { account })
  await shows(/1\.635,56\slei/)
  await submit()
  await choose(/cardul salvat/)
  await fill({ Parolă: account.password })
  await continueTo('Plata așteaptă înregistrarea')
  await control('Am terminat')

  await press('Acasă')
  await shows(/astăzi1\.635,56\slei.*Pentru 1\.635,56\slei.*nu a înregistrat-o încă/)
  expect(pageText()).not.toContain('Plătește acum')
  await sandbox.addDebts(account, [{ description: 'Taxă nouă', currentBani: 12_00 }])
  await goTo(ROUTE)
  await shows(/Aveți de plată 1\.647,56\slei.*Pentru 1\.635,56\slei/)
})
