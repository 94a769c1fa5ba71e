import { expect, fingerOn, test } from 'dgitl-kiosk/testing'
import { LANDSCAPE, sweepScreen } from '../support/sweep.js'

const office = {
  colour: '#701a2f',
  notices: [{ text: 'Joi, casieria lucrează până la ora 18.' }],
  hours: [{ days: 'Luni – vineri', time: '9 – 15' }],
  cashDesk: 'La parter.',
  paymentSite: 'https://plati.example/sector',
}

test('with the backend stopped, a visitor reads the notice, prints papers and gets the payment site’s code', async ({
  launch,
  sandbox,
  printer,
}) => {
  test.setTimeout(120_000)
  await sandbox.stop()
  const config = { locked: true, office }
  const kiosk = await launch(config, { trace: false })
  await kiosk.resize(...LANDSCAPE)
  const main = kiosk.page.getByRole('main')
  await expect(main).toContainText('Acum nu puteți intra în cont', { timeout: 30_000 })
  await expect(main).toContainText(office.notices[0].text)
  await expect(kiosk.field('Parolă')).toHaveCount(0)
  await expect(main.getByRole('img', { name: 'Cod QR către site-ul de plată' })).toBeInViewport({ ratio: 1 })
  await expect(main).toContainText(office.paymentSite)
  expect.soft(await sweepScreen(kiosk, 'outage')).toEqual([])

  const { tap } = fingerOn(kiosk)
  await tap(main.getByRole('link', { name: 'Ce acte îmi trebuie?' }))
  await tap(main.getByRole('link', { name: 'A murit o rudă' }))
  await tap(kiosk.button('Tipărește pașii și actele'))
  await expect.poll(printer.printedTexts, { timeout: 20_000 }).toHaveLength(1)
  const printed = printer.printedTexts()[0].replace(/\s+/g, ' ')
  for (const words of ['Certificatul de deces', 'Dovada rudeniei', 'Certificatul de moștenitor', 'vineri: 9 – 15']) {
    expect(printed).toContain(words)
  }
})
