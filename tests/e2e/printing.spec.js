// Paper on a system with none of CUPS's commands, no poppler and no shell, as on Windows. The queue is a real CUPS one.
import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Canvas, loadImage } from '@napi-rs/canvas'
import { pageSizeMm, startCups } from '../support/cups.js'
import { accounts, expect, test } from '../support/fixture.js'
import { samplePdf } from '../support/sample-files.js'
import { dismissAlert, requestWithDocument } from '../support/steps/paper.js'

/** Without the system bus, Chromium asks only this CUPS for printers, and looks for none on the network. */
const withoutPrograms = (cups, folder) => ({
  env: { ...cups.env, PATH: join(folder, 'nothing'), DBUS_SYSTEM_BUS_ADDRESS: `unix:path=${folder}/no-bus` },
})

/** The share of each printed page that is dark. */
async function inkOnPages(file) {
  const pages = Number(/^Pages: +(\d+)/m.exec(execFileSync('pdfinfo', [file], { encoding: 'utf8' }))[1])
  const inkOn = async (page) => {
    const picture = await loadImage(execFileSync('pdftoppm', ['-png', '-r', '100', '-f', page, '-l', page, file]))
    const context = new Canvas(picture.width, picture.height).getContext('2d')
    context.drawImage(picture, 0, 0)
    const { data } = context.getImageData(0, 0, picture.width, picture.height)
    return (4 * data.filter((value, at) => at % 4 === 0 && value < 128).length) / data.length
  }
  return Promise.all(Array.from({ length: pages }, (_, index) => inkOn(String(index + 1))))
}

test('a counter prints through Electron, and says when it cannot', async ({ cups, launch, sandbox, folder }) => {
  const config = { mode: 'counter', devices: { printer: { name: cups.printerName } } }
  const kiosk = await launch(config, withoutPrograms(cups, folder))
  const { button } = kiosk
  await kiosk.signIn(accounts.debtor)
  const open = await requestWithDocument(kiosk, sandbox)
  await open(samplePdf({ pages: 2 }))

  await cups.report('media-empty-error')
  await button('Tipărește').click()
  await dismissAlert(kiosk, 'nu mai are hârtie')
  await cups.unjam()
  await button('Tipărește').click()
  await dismissAlert(kiosk, 'Luați hârtia')

  await expect.poll(cups.printedFiles).toHaveLength(1)
  const [file] = cups.printedFiles()
  expect(pageSizeMm(readFileSync(file))).toEqual([210, 297])
  const ink = await inkOnPages(file)
  expect(ink.map((share) => share > 0.0002 && share < 0.1)).toEqual([true, true])
  expect(await kiosk.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows().length)).toBe(1)
})

test('what is due comes out of a roll printer through Electron', async ({ launch, folder }) => {
  const roll = await startCups({ roll: true })
  try {
    const devices = { printer: { name: roll.printerName, paper: 'roll-80' } }
    const kiosk = await launch({ mode: 'counter', devices }, withoutPrograms(roll, folder))
    await kiosk.signIn(accounts.debtor)
    await kiosk.page.getByRole('link', { name: 'Plătește taxe și impozite' }).first().click()
    await kiosk.button('Tipărește sumele pentru casierie').click()
    await dismissAlert(kiosk, 'Luați hârtia')

    await expect.poll(roll.printedFiles).toHaveLength(1)
    const [file] = roll.printedFiles()
    expect(pageSizeMm(readFileSync(file))[0]).toBe(80)
    expect((await inkOnPages(file)).map((share) => share > 0.01 && share < 0.3)).toEqual([true])
  } finally {
    await roll.stop()
  }
})
