// People who know no form's name, at a locked kiosk, by touch alone.
import { accounts, expect, fingerOn, keyboardOf, test, usbPort } from 'dgitl-kiosk/testing'
import { samplePdf } from '../support/sample-files.js'
import { openGateway, tapPay, typeCardByTouch, untilCardsAreListed } from '../support/steps/payments.js'
import { LANDSCAPE, PORTRAIT, setTextSize } from '../support/sweep.js'

const { debtor } = accounts
const link = ({ page }, name) => page.getByRole('main').getByRole('link', { name })

test('upright, the page is centred, the keyboard opens just under the sign-in, and nothing moves', async ({
  launch,
}) => {
  const kiosk = await launch({}, { trace: false })
  await kiosk.resize(...PORTRAIT)
  const { tap } = fingerOn(kiosk)
  const before = await kiosk.field('CNP sau CUI').boundingBox()

  const tile = await kiosk.button('Vreau să plătesc').boundingBox()
  expect(tile.x + tile.width / 2).toBeCloseTo(PORTRAIT[0] / 2, -1)

  await tap(kiosk.field('CNP sau CUI'))
  await expect(kiosk.field('CNP sau CUI')).toBeFocused()
  await expect(keyboardOf(kiosk.page)).toBeVisible()
  await expect(kiosk.button('Intră în cont')).toBeInViewport({ ratio: 1 })
  expect(await kiosk.field('CNP sau CUI').boundingBox()).toEqual(before)
  expect((await keyboardOf(kiosk.page).boundingBox()).y - before.y).toBeLessThan(450)
})

test('at 200% the first tile and the sign-in are in sight together', async ({ launch }) => {
  const kiosk = await launch({}, { trace: false })
  await setTextSize(kiosk.page, 200)
  for (const size of [LANDSCAPE, PORTRAIT]) {
    await kiosk.resize(...size)
    await expect(kiosk.button('Vreau să plătesc')).toBeInViewport({ ratio: 0.99 })
    await expect(kiosk.field('Parolă')).toBeInViewport({ ratio: 0.99 })
  }
})

test('"am vândut mașina" leads through paying, the certificate and the removal', async ({
  launch,
  sandbox,
  folder,
}) => {
  test.setTimeout(170_000)
  const port = usbPort(folder)
  const kiosk = await launch({ locked: true, devices: { usb: port.config } }, { trace: false })
  port.insert({ 'buletin.pdf': samplePdf(), 'carte.pdf': samplePdf(), 'contract.pdf': samplePdf() })
  const { page, field, button } = kiosk
  await kiosk.resize(...LANDSCAPE)
  const finger = fingerOn(kiosk)
  const { tap, type, fill } = finger
  const submit = page.locator('[type="submit"]')
  const arriveAt = (name) => expect(page.getByRole('heading', { level: 1, name })).toBeVisible()
  async function continueTo(name) {
    await tap(submit)
    await arriveAt(name)
  }
  async function beginForm(label, title, firstTopic) {
    await tap(link(kiosk, label))
    await arriveAt(title)
    await expect(page.getByRole('heading', { name: firstTopic, exact: true })).toBeVisible()
  }
  async function describeCar() {
    await tap(button('Dacia Logan, B 123 XYZ'))
    await fill(field('Seria de șasiu'), 'UU1LSDAEH12345678')
  }
  async function attachAndFile(papers) {
    await continueTo('Actele atașate')
    for (const [slot, file] of Object.entries(papers)) {
      await tap(page.getByRole('group', { name: slot }).getByRole('button', { name: 'stick USB' }))
      await tap(page.getByRole('dialog').getByRole('button', { name: file }))
      await expect(button(`Șterge ${file}`)).toBeVisible()
    }
    await continueTo('Verificați răspunsurile')
    await tap(page.getByRole('checkbox', { name: /propria răspundere/ }))
    await tap(page.getByRole('checkbox', { name: /prelucrarea datelor/ }))
    await continueTo('Solicitarea a fost trimisă')
  }

  await tap(link(kiosk, 'Căutați ce vă trebuie'))
  await expect(page.getByRole('searchbox')).toBeFocused()
  await type('am vândut mașina')
  await tap(page.getByRole('main').locator('ol').getByRole('link').first())
  await tap(link(kiosk, 'Vedeți dacă aveți datorii'))
  await fill(field('CNP sau CUI'), debtor.identifier)
  await fill(field('Parolă'), debtor.password)
  await continueTo('am vândut')
  await expect(page.getByText('Aveți de plată 1.635,56 lei.')).toBeVisible()

  await tap(link(kiosk, 'Plătește datoriile'))
  await expect(button('Continuă spre plată')).toBeVisible()
  await continueTo('Verificați plata')
  await untilCardsAreListed(kiosk)
  const gateway = await openGateway(kiosk, () => tap(submit))
  await typeCardByTouch(kiosk, finger, gateway)
  await tapPay(gateway)
  await arriveAt('Plata a fost efectuată')

  await beginForm('Cere certificatul pentru vehicul', 'Certificat fiscal pentru un vehicul', 'Calitatea solicitantului')
  await tap(page.getByRole('radio', { name: 'Proprietar unic' }))
  await continueTo('Vehiculul')
  await describeCar()
  await attachAndFile({ 'actului de identitate': 'buletin.pdf', 'Cartea de identitate': 'carte.pdf' })

  await beginForm('Scoate mașina din evidență', 'Scoaterea din evidență a unui vehicul', 'Vehiculul')
  await describeCar()
  await continueTo('Scoaterea din evidență')
  await tap(page.getByRole('radio', { name: 'Vânzare' }))
  await fill(field('Data înstrăinării sau a casării'), '5.3.2026')
  await fill(field('Prețul de vânzare (lei)'), '9000')
  await continueTo('Noul proprietar')
  await fill(field('Nume sau denumirea firmei'), 'Pop')
  await fill(field('CNP sau CUI'), accounts.clear.identifier)
  await tap(field('Județ'))
  await tap(field('Județ').getByRole('option', { name: 'Arad' }))
  for (const [label, text] of Object.entries({ Localitate: 'Arad', Stradă: 'Tei', Număr: '1' }))
    await fill(field(label), text)
  await attachAndFile({ 'Contractul de vânzare': 'contract.pdf' })

  await expect(page.getByText('Acesta a fost ultimul pas')).toBeVisible()
  expect(await sandbox.ledger()).toMatchObject([{ totalBani: 1635_56 }])
  expect(await sandbox.forms()).toHaveLength(2)
})
