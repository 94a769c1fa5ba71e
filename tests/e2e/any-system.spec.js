// Paper on a system with none of CUPS's commands, no poppler and no shell, as on Windows. The queue is a real CUPS one.
import { execFileSync } from 'node:child_process'
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { accounts, expect, pageSizeMm, pdfText, startCups, test } from 'dgitl-kiosk/testing'
import { sampleJpeg, samplePdf } from '../support/sample-files.js'
import { dismissAlert, requestWithDocument } from '../support/steps/paper.js'

/** Without the system bus, Chromium asks only this CUPS for printers, and looks for none on the network. */
const withoutPrograms = (printer, folder) => ({
  env: { ...printer.env, PATH: join(folder, 'nothing'), DBUS_SYSTEM_BUS_ADDRESS: `unix:path=${folder}/no-bus` },
})

/** The share of each printed page that is dark. */
function inkOnPages(file) {
  const pages = Number(/^Pages: +(\d+)/m.exec(execFileSync('pdfinfo', [file], { encoding: 'utf8' }))[1])
  return Array.from({ length: pages }, (_, index) => {
    const page = String(index + 1)
    const picture = execFileSync('pdftoppm', ['-gray', '-r', '100', '-f', page, '-l', page, file])
    const greys = picture.subarray(picture.indexOf('\n255\n') + 5)
    return greys.filter((grey) => grey < 128).length / greys.length
  })
}

test('a counter with no other programs prints, and takes what a network scanner writes', async ({
  printer,
  launch,
  sandbox,
  folder,
}) => {
  const inbox = join(folder, 'scans')
  mkdirSync(inbox)
  writeFileSync(join(inbox, 'earlier.pdf'), samplePdf({ text: 'Altcineva' }))
  const config = { mode: 'counter', devices: { printer: { name: printer.printerName }, scanner: { folder: inbox } } }
  const kiosk = await launch(config, withoutPrograms(printer, folder))
  const { button, page } = kiosk
  await kiosk.signIn(accounts.debtor)
  const open = await requestWithDocument(kiosk, sandbox)
  await open(samplePdf({ pages: 2 }))

  await printer.report('media-empty-error')
  await button('Tipărește').click()
  await dismissAlert(kiosk, 'nu mai are hârtie')
  await printer.unjam()
  await button('Tipărește').click()
  await expect(page.getByText('înmânați-le cetățeanului')).toBeVisible()
  expect(await printer.jobs()).toEqual([])

  await expect.poll(printer.printedFiles).toHaveLength(1)
  const [file] = printer.printedFiles()
  expect(pageSizeMm(readFileSync(file))).toEqual([210, 297])
  const ink = inkOnPages(file)
  expect(ink.map((share) => share > 0.0002 && share < 0.1)).toEqual([true, true])
  expect(await kiosk.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows().length)).toBe(1)

  await test.step('the scanner', async () => {
    await button('Închide').click()
    await kiosk.goTo(`dgitl-view-solicitare/${(await sandbox.addRequests(accounts.debtor, 1)).ids[0]}`)
    await expect(page.getByRole('button', { name: /^Deschide Răspuns/ })).toBeHidden()
    await button('Scanează').click()
    await expect(page.getByText('Porniți acum scanarea')).toBeVisible()
    // The folder's calls take turns, so after this one the watch has begun.
    await page.evaluate(() => window.dgitl['sources.scannerReady']())

    writeFileSync(join(inbox, 'scan1.pdf'), samplePdf({ text: 'Contract', pages: 2 }))
    writeFileSync(join(inbox, 'scan2.jpg'), sampleJpeg())
    for (const arrival of ['Au sosit 2 pagini', 'A sosit o pagină']) {
      await expect(page.getByText(arrival)).toBeVisible()
      await button('Da, este al său').click()
    }
    await expect(button('Șterge paginile 1–2')).toBeVisible()
    await button('Atașează cele 3 pagini').click()
    await expect(button('Șterge Document.pdf')).toBeVisible()
    const text = pdfText(await sandbox.uploadedFile((await sandbox.uploads()).at(-1).id))
    expect(text.match(/\w+|\f/g)).toEqual(['Contract', '\f', 'Contract', '\f', '\f'])
    expect(readdirSync(inbox)).toEqual(['.dgitl-kiosk-counter', 'earlier.pdf'])
  })
})

test('a job that the queue holds is withdrawn when its visit ends', async ({ printer, launch, folder }) => {
  await printer.run('lpadmin', '-p', printer.printerName, '-o', 'job-hold-until-default=indefinite')
  const kiosk = await launch({ devices: { printer: { name: printer.printerName } } }, withoutPrograms(printer, folder))
  await kiosk.signIn(accounts.debtor)
  await kiosk.goTo('plati')
  await kiosk.button('Tipărește sumele pentru casierie').click()
  await expect.poll(printer.jobs).toHaveLength(1)
  await kiosk.signOut()
  await expect.poll(printer.jobs, { timeout: 20_000 }).toEqual([])
  expect([printer.printedFiles(), printer.spoolFiles()]).toEqual([[], []])
})

test('a slip comes out of a roll printer through Electron', async ({ launch, folder }) => {
  const roll = await startCups({ roll: true })
  try {
    const devices = { printer: { name: roll.printerName, paper: 'roll-80' } }
    const kiosk = await launch({ mode: 'counter', devices }, withoutPrograms(roll, folder))
    const printed = await kiosk.page.evaluate(async () => {
      const lists = [{ title: 'Acte', items: Array(8).fill('Actul de identitate') }]
      const sheet = await window.dgitl['guide.sheet']({ office: 'Direcția', title: 'Pași', lists, notes: [] })
      return window.dgitl['documents.print']({ id: sheet.value.id })
    })
    expect(printed).toEqual({ ok: true, value: null })

    await expect.poll(roll.printedFiles).toHaveLength(1)
    const [file] = roll.printedFiles()
    expect(pageSizeMm(readFileSync(file))[0]).toBe(80)
    expect(inkOnPages(file).map((share) => share > 0.005 && share < 0.3)).toEqual([true])
  } finally {
    await roll.stop()
  }
})
