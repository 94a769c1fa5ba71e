// What the screens print, read from the job that reaches the printer.
import { expect, test, vi } from 'vitest'
import { done, fail } from '../../src/shared/result.ts'
import { pdfText } from '../../src/testing/pdf.ts'
import { useSandbox } from '../support/main.js'
import { accounts } from 'dgitl-kiosk/testing/sandbox'
import { openPortal } from './support/portal.js'
import { attach, choose, closeAlert, continueTo, fill, goTo, heading, press, shows, submit } from './support/steps.js'

const sandbox = useSandbox()
const OUT_OF_PAPER = fail({ kind: 'device', problem: 'out-of-paper' })

async function openWithPrinter(route, state = done) {
  const page = await openPortal(sandbox, route, {
    account: accounts.debtor,
    config: { name: 'Chioșc 3', devices: { printer: { name: 'bonuri', paper: 'roll-80' } } },
    terminal: { devices: { printer: true, scanner: false, camera: false, usb: false }, printMedium: 'roll-80' },
    devices: { printer: { check: async () => state, print: vi.fn(async () => state), purge: async () => done } },
  })
  async function printed(button) {
    await press(button)
    await closeAlert('Luați hârtia')
    return pdfText(page.main.devices.printer.print.mock.lastCall[0].bytes)
      .replace(/-\n\s*/g, '-')
      .replace(/\s+/g, ' ')
  }
  return { ...page, printed }
}

async function reviewVehicle({ withPaper }) {
  await heading('Ce acte vă trebuie')
  await choose('Autoturism')
  await fill({ Marca: 'Dacia Logan', 'Seria de șasiu': 'uu1lsdaeh12345678', 'Data dobândirii': '5.3.2026' })
  await continueTo('Actele atașate')
  if (withPaper) await attach(/^Cartea de identitate a vehiculului/, 'carte.pdf')
  await continueTo('Verificați răspunsurile')
}

test.each([
  [true, 'Acte atașate • Cartea de identitate a vehiculului (carte.pdf)'],
  [false, 'Acte pe care le mai aveți de trimis • Cartea de identitate a vehiculului'],
])('a confirmation lists the papers (attached: %s)', async (withPaper, listed) => {
  const { printed } = await openWithPrinter('/dgitl-add-solicitare/4')
  await reviewVehicle({ withPaper })
  await choose(/propria răspundere/)
  await choose(/prelucrarea datelor/)
  await submit()
  expect(await printed('Tipărește confirmarea')).toContain(listed)
})

test('what is due is printed, and so is the proof, each with one tap', async () => {
  await sandbox.settings({ bookingDelaySeconds: 3600 })
  const { printed, main } = await openWithPrinter('/plati')
  expect(await printed('Tipărește sumele pentru casierie')).toMatch(
    /Impozit pe clădiri 630,36 lei.*Total de plată 1.635,56 lei.*31 martie.*30 septembrie.*onificați/,
  )

  await submit()
  await choose(/cardul salvat/)
  await fill({ Parolă: accounts.debtor.password })
  await submit()
  const proof = await printed('Tipărește nota despre plată')
  expect(proof).toMatch(/plată încă neînregistrată.*nu dovedește plata/)
  const { reference } = main.events.find(({ event }) => event === 'payment.proof-made')
  expect(reference).toMatch(/^\w{4}-\w{4}-\w{4}$/)
  expect(proof).toMatch(new RegExp(`Referință ${reference} .* Terminal Chioșc 3 `))

  // The backend still lists the bills, and the cash desk must not take them again.
  await press(/^Înapoi/)
  expect(await printed('Tipărește sumele pentru casierie')).toMatch(
    /încă neînregistrată.*Impozit pe clădiri.*Total de plată 1\.635,56 lei/,
  )
})

test('with no paper, a payment and a filing say beforehand that there will be no slip', async () => {
  await openWithPrinter('/plati', OUT_OF_PAPER)
  await press('Tipărește sumele pentru casierie')
  await closeAlert('nu mai are hârtie')
  await submit()
  await shows(/nu mai are hârtie.*dovada nu poate fi tipărită aici/)

  await goTo('/dgitl-add-solicitare/4')
  await reviewVehicle({ withPaper: false })
  await shows(/nu mai are hârtie.*confirmarea nu poate fi tipărită aici/)
})
