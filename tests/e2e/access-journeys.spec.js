// Sign-in, a request and a payment on a locked kiosk, with one way of pressing things each time.
import { accounts, expect, fingerOn, test, usbPort } from 'dgitl-kiosk/testing'
import { keysOn } from '../support/keys.js'
import { samplePdf } from '../support/sample-files.js'
import {
  CARD,
  lastPress,
  openGateway,
  tapPay,
  typeCardByTouch,
  untilCardsAreListed,
} from '../support/steps/payments.js'
import { LANDSCAPE } from '../support/sweep.js'

const { debtor } = accounts
const VEHICLE = { Marca: 'Dacia', 'Seria de șasiu': 'UU1LSDAEH12345678', 'Data dobândirii': '5.3.2026' }

async function byTouch(kiosk, sandbox) {
  const finger = fingerOn(kiosk)
  const { tap, fill } = finger
  return {
    press: tap,
    tick: tap,
    fill,
    async payWithCard(gateway) {
      await typeCardByTouch(kiosk, finger, gateway)
      expect(await sandbox.ledger()).toEqual([])
      await tapPay(gateway)
    },
  }
}

function byKeyboard(kiosk) {
  return {
    ...keysOn(kiosk),
    async payWithCard(gateway) {
      await expect(gateway.getByLabel('Număr card')).toBeFocused()
      for (const text of Object.values(CARD)) {
        await gateway.keyboard.type(text)
        await gateway.keyboard.press('Tab')
      }
      await lastPress(gateway, () => gateway.keyboard.press('Enter'))
    },
  }
}

for (const [way, personAt] of [
  ['touch and the on-screen keyboard', byTouch],
  ['a physical keyboard', byKeyboard],
]) {
  test(`sign-in, a request and a payment by ${way} alone`, async ({ launch, sandbox, folder }) => {
    const port = usbPort(folder)
    const kiosk = await launch({ locked: true, devices: { usb: port.config } }, { trace: false })
    port.insert({ 'carte-auto.pdf': samplePdf() })
    const { page, field, button } = kiosk
    await kiosk.resize(...LANDSCAPE)
    const { press, tick, fill, payWithCard } = await personAt(kiosk, sandbox)
    const submit = page.locator('[type="submit"]')
    const menu = (name) => page.getByRole('navigation').getByRole('link', { name })
    const arriveAt = (name) => expect(page.getByRole('heading', { level: 1, name })).toBeFocused()
    async function continueTo(name) {
      await press(submit)
      await arriveAt(name)
    }

    await fill(field('CNP sau CUI'), debtor.identifier)
    await fill(field('Parolă'), debtor.password)
    await continueTo(debtor.firstName)

    await press(menu('Adaugă solicitare'))
    await fill(page.getByRole('searchbox'), 'sub 12')
    // The catalogue has the same link, until the results take its place.
    await press(
      page
        .getByRole('main')
        .locator('ol')
        .getByRole('link', { name: /vehicul sub 12 tone/ }),
    )
    await arriveAt(/vehicul sub 12 tone/)
    await tick(page.getByRole('radio', { name: 'Autoturism' }))
    for (const [label, text] of Object.entries(VEHICLE)) await fill(field(label), text)
    await continueTo('Actele atașate')
    await press(page.getByRole('group', { name: 'Cartea de identitate' }).getByRole('button', { name: 'stick USB' }))
    await press(page.getByRole('button', { name: /^carte-auto/ }))
    await expect(button('Șterge carte-auto.pdf')).toBeVisible()
    await continueTo('Verificați răspunsurile')
    await tick(page.getByRole('checkbox', { name: /propria răspundere/ }))
    await tick(page.getByRole('checkbox', { name: /prelucrarea datelor/ }))
    await continueTo('Solicitarea a fost trimisă')
    const forms = await sandbox.forms()
    expect(forms).toHaveLength(1)
    expect(JSON.stringify(forms)).toContain(VEHICLE['Seria de șasiu'])

    await press(menu('Plătește taxe și impozite'))
    await expect(button('Continuă spre plată')).toBeVisible()
    await continueTo('Verificați plata')
    await untilCardsAreListed(kiosk)
    await payWithCard(await openGateway(kiosk, () => press(submit)))
    await arriveAt('Plata a fost efectuată')
    expect(await sandbox.ledger()).toMatchObject([{ totalBani: 1635_56 }])
    await kiosk.untilNextVisit(() => press(button('Deconectare')))
  })
}
