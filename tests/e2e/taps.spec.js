// How many taps three journeys take. docs/forms.md has the method, and the counts that the limits are a third below.
import { accounts, expect, fingerOn, keyboardOf, test, usbPort } from 'dgitl-kiosk/testing'
import { samplePdf } from '../support/sample-files.js'
import { CARD, openGateway, tapPay } from '../support/steps/payments.js'
import { LANDSCAPE } from '../support/sweep.js'

const { debtor, clear: buyer } = accounts
const VIN = 'UU1LSDAEH12345678'

/** A person at a locked kiosk whose taps are counted. What only they know goes, uncounted, wherever the focus is. */
async function countedPerson(kiosk) {
  await kiosk.resize(...LANDSCAPE)
  const { page, field, button } = kiosk
  const finger = fingerOn(kiosk)
  let taps = 0
  const counted =
    (press) =>
    (...target) => {
      taps++
      return press(...target)
    }
  const tap = counted(finger.tap)
  const arriveAt = (name) => expect(page.getByRole('heading', { level: 1, name })).toBeVisible()

  async function enter(label, text) {
    await expect(field(label)).toBeFocused()
    await expect(keyboardOf(page)).toBeVisible()
    await page.keyboard.type(text)
  }
  async function fill(label, text) {
    await tap(field(label))
    await enter(label, text)
  }
  /** Its last character is typed on the kiosk's keys, which then move on. */
  async function enterVin() {
    await enter('Seria de șasiu', VIN.slice(0, -1))
    await finger.type(VIN.at(-1))
  }
  async function continueTo(title) {
    await tap(page.locator('[type="submit"]'))
    await arriveAt(title)
  }
  async function signInFor(tile, title) {
    await tap(button(tile))
    await enter('CNP sau CUI', debtor.identifier)
    await fill('Parolă', debtor.password)
    await continueTo(title)
  }
  async function attachAndFile(slot) {
    await continueTo('Actele atașate')
    await tap(page.getByRole('group', { name: slot }).getByRole('button', { name: 'stick USB' }))
    await tap(page.getByRole('dialog').getByRole('button', { name: 'act.pdf' }))
    await expect(button('Șterge act.pdf')).toBeVisible()
    await continueTo('Verificați răspunsurile')
    await tap(page.getByRole('checkbox', { name: /propria răspundere/ }))
    await tap(page.getByRole('checkbox', { name: /prelucrarea datelor/ }))
    await continueTo('Cererea a fost trimisă')
  }
  function expectAtMost(limit) {
    test.info().annotations.push({ type: 'taps', description: String(taps) })
    expect(taps).toBeLessThanOrEqual(limit)
  }
  const steps = { enter, fill, enterVin, arriveAt, continueTo, signInFor, attachAndFile, expectAtMost }
  return { ...steps, tap, press: counted(finger.press), tapPay: counted(tapPay) }
}

async function launchWithStick(launch, folder) {
  const port = usbPort(folder)
  const kiosk = await launch({ locked: true, devices: { usb: port.config } }, { trace: false })
  port.insert({ 'act.pdf': samplePdf() })
  return kiosk
}

test('pay, print and leave', async ({ launch, sandbox, printer }) => {
  const config = { locked: true }
  const kiosk = await launch(config, { trace: false })
  const person = await countedPerson(kiosk)
  await person.signInFor('Vreau să plătesc', 'taxe și impozite')
  const gateway = await openGateway(kiosk, () => person.tap(kiosk.button('Direct la datele cardului')))
  for (const [at, [label, text]] of Object.entries(CARD).entries()) {
    if (at > 0) await person.press('Câmpul următor')
    await expect(gateway.getByLabel(label)).toBeFocused()
    await gateway.keyboard.type(text)
  }
  expect(await sandbox.ledger()).toEqual([])
  await person.tapPay(gateway)
  await person.arriveAt('Plata a fost efectuată')
  await person.tap(kiosk.page.getByRole('button', { name: 'Tipărește' }))
  const reminder = kiosk.page.getByRole('alertdialog', { name: 'Luați hârtia' })
  await reminder.waitFor()
  await kiosk.untilNextVisit(() => person.tap(reminder.getByRole('button', { name: 'Am terminat' })))

  expect(await sandbox.ledger()).toMatchObject([{ totalBani: 1635_56 }])
  await expect.poll(printer.printedTexts).toHaveLength(1)
  person.expectAtMost(9)
})

test('declare a car that was bought', async ({ launch, sandbox, folder }) => {
  const kiosk = await launchWithStick(launch, folder)
  const person = await countedPerson(kiosk)
  await person.signInFor('Declar o mașină', 'vehicul sub 12 tone')
  await person.tap(kiosk.page.getByRole('radio', { name: 'Autoturism' }))
  await person.enter('Marca', 'Skoda')
  await person.tap(kiosk.field('Seria de șasiu'))
  await person.enterVin()
  await person.enter('Data dobândirii', '05032026')
  await person.attachAndFile('Cartea de identitate')

  expect(await sandbox.forms()).toMatchObject([{ payload: { informatii: { marca: 'Skoda', serie_sasiu: VIN } } }])
  person.expectAtMost(12)
})

test('remove a car that was sold', async ({ launch, sandbox, folder }) => {
  const kiosk = await launchWithStick(launch, folder)
  const person = await countedPerson(kiosk)
  await person.signInFor('Scot o mașină din evidență', 'Scoaterea din evidență a unui vehicul')
  await person.tap(kiosk.button('Dacia Logan, B 123 XYZ'))
  await person.enterVin()
  await person.continueTo(/^Scoaterea din evidență$/)
  await person.tap(kiosk.page.getByRole('radio', { name: 'Vânzare' }))
  await person.enter('Data înstrăinării sau a casării', '05032026')
  await person.fill('Prețul de vânzare (lei)', '9000')
  await person.continueTo('Noul proprietar')
  await person.fill('Nume sau denumirea firmei', 'Dumitrescu')
  await person.fill('CNP sau CUI', buyer.identifier)
  await person.tap(kiosk.field('Județ'))
  await person.tap(kiosk.field('Județ').getByRole('option', { name: 'București' }))
  await person.fill('Stradă', 'Teilor')
  await person.fill('Număr', '1')
  await person.attachAndFile('Contractul de vânzare')

  const payload = { informatii: { marca: 'Dacia Logan' }, date_identificare_proprietar_nou: { oras: 'București' } }
  expect(await sandbox.forms()).toMatchObject([{ payload }])
  person.expectAtMost(28)
})
