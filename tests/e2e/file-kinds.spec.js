// Files from the picker, a stick and a scanner, through the screens. papers-compared.spec.js has every kind of file.
import { truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { accounts, expect, stickAt, test } from 'dgitl-kiosk/testing'
import * as papers from '../support/papers.js'
import { signedEnvelope, xfaForm } from '../support/pdf-kinds.js'
import { paddedTo, samplePdf } from '../support/sample-files.js'
import { SHEETS_IN_FEEDER, startScanner } from '../support/scanner.js'
import { dismissAlert } from '../support/steps/paper.js'

const { picture, quartersOf, sidewaysJpeg, TURNED_RIGHT, UPRIGHT } = papers
const FIELD = 'Document atașat (opțional)'
const TEN_MB = 10 * 1024 * 1024
const SLOW = { timeout: 40_000 }

/** Grain would do too, but takes seconds to make and to decode. tests/integration/attachments.test.js has such photos. */
const overTheLimit = (jpeg) => paddedTo(jpeg, TEN_MB + 1)

const pages =
  (...expected) =>
  async (received) =>
    expect(await quartersOf(received)).toEqual(expected)

/** `[name, bytes, name as sent]`, or `[name, bytes, undefined, reason for stopping it]`. */
async function makeFiles() {
  const files = [
    ['poza.webp', papers.asWebp(await sidewaysJpeg()), 'poza.jpg'],
    ['cu-parola.pdf', papers.encryptedPdf('secret owner 256'), undefined, 'protejat cu parolă'],
    ['procura.pdf.p7s', signedEnvelope(samplePdf()), undefined, 'plic semnat electronic'],
  ]
  return Promise.all(files.map(async ([name, making, ...rest]) => [name, await making, ...rest]))
}

test('a file arrives readable from every source, or is stopped with the reason', async ({
  launch,
  sandbox,
  folder,
}) => {
  test.setTimeout(170_000)
  const stick = stickAt(join(folder, 'stick'))
  const scanner = startScanner(folder)
  scanner.behave('blank')
  const devices = {
    usb: { folders: [stick.mount] },
    scanner: { device: scanner.device, resolutionDpi: 50, duplex: true },
  }
  const [files, kiosk] = await Promise.all([
    makeFiles(),
    launch({ mode: 'counter', devices }, { env: scanner.env, trace: false }),
  ])
  const { page, button } = kiosk
  // With no graphics card, dialogs that slide and spinners that turn take the processor from the converter.
  await page.emulateMedia({ reducedMotion: 'reduce' })
  await kiosk.signIn(accounts.debtor)
  await kiosk.goTo(`dgitl-view-solicitare/${(await sandbox.addRequests(accounts.debtor, 1)).ids[0]}`)
  const dialog = page.getByRole('dialog')
  const lastReceived = async () => sandbox.uploadedFile((await sandbox.uploads()).at(-1).id)
  const bytesOf = (wanted) => files.find(([name]) => name === wanted)[1]

  // By path: Playwright would carry a buffer into the page as text, which is slow for a large file.
  async function pick(name, bytes = bytesOf(name)) {
    writeFileSync(join(folder, name), bytes)
    await kiosk.field(FIELD).setInputFiles(join(folder, name))
  }

  async function chooseOnStick(name, bytes) {
    stick.insert({ [name]: bytes })
    await button('Alege de pe stick USB').click()
    // By a key, so that the guard against stray taps plays no part.
    await dialog.getByRole('button', { name }).press('Enter')
    return () => stick.pull()
  }

  for (const [name, bytes, sentAs, reason] of files) {
    await test.step(name, async () => {
      for (const bring of [pick, chooseOnStick]) {
        const before = (await sandbox.uploads()).length
        const putAway = await bring(name, bytes)
        if (sentAs) {
          await button(`Șterge ${sentAs}`).click(SLOW)
          expect((await sandbox.uploads()).slice(before)).toMatchObject([{ original_name: sentAs }])
          await pages(UPRIGHT)(await lastReceived())
        } else {
          await dismissAlert(kiosk, reason)
          if (putAway) await button('Renunță').click()
          await expect(kiosk.field(FIELD)).toHaveAccessibleDescription(new RegExp(`„${name}” nu a fost adăugat`))
          expect(await sandbox.uploads()).toHaveLength(before)
        }
        putAway?.()
      }
    })
  }

  // Only once, since it takes as long as all the other pictures together.
  await test.step('a photo of 48 megapixels stays sharp', async () => {
    await pick('48-megapixeli.jpg', overTheLimit(await sidewaysJpeg({ width: 8000, height: 6000 })))
    await button('Șterge 48-megapixeli.jpg').click(SLOW)
    const received = await lastReceived()
    await pages(UPRIGHT)(received)
    expect((await papers.sizeOf(received)).height).toBeGreaterThan(4000)
  })

  await test.step('a stack from the feeder arrives as one PDF, without its blank backs', async () => {
    await button('Scanează').click()
    await button('Scanează foile din tavă').click()
    await expect(page.getByText('lăsate deoparte: 5')).toBeVisible(SLOW)
    await button('Atașează cele 5 pagini').click()
    await button('Șterge Document.pdf').click()
    await pages(...Array(SHEETS_IN_FEEDER / 2).fill('wwww'))(await lastReceived())
  })

  await test.step('past the limits', async () => {
    const film = join(folder, 'film.pdf')
    writeFileSync(film, samplePdf())
    truncateSync(film, 2 ** 33)
    await kiosk.field(FIELD).setInputFiles(film)
    await dismissAlert(kiosk, 'peste 100 MB')
    const bitmap = await picture('bmp')
    for (const at of [18, 22]) bitmap.writeInt32LE(30_000, at)
    await pick('urias.bmp', bitmap)
    await dismissAlert(kiosk, 'peste 200 de megapixeli')
  })

  await test.step("a form that only Adobe's programs draw is not shown as its placeholder", async () => {
    await pick('declaratie.pdf', xfaForm())
    await button('Deschide declaratie.pdf').click()
    await expect(dialog).toContainText('nu poate fi afișat aici. Se trimite întreg')
    await button('Închide').click()
    await button('Șterge declaratie.pdf').click()
  })

  await test.step('two pictures are seen, turned and sent as one PDF', async () => {
    await pick('culcat.jpg', await sidewaysJpeg())
    await expect(page.getByRole('img', { name: 'Miniatură pentru culcat.jpg' })).toHaveJSProperty('naturalHeight', 277)
    await pick('poza.webp')
    await button('Rotește poza.jpg').click()
    await button('Deschide poza.jpg').click()
    await expect(dialog.getByRole('img')).toHaveJSProperty('naturalWidth', 800)
    await button('Închide').click()
    await button('Deschide PDF-ul unit').click()
    await expect(dialog).toContainText('Pagina 1 din 2')
    await button('Închide').click()
    await kiosk.field('Ce act trimiteți? (opțional)').fill('Buletinul')
    await kiosk.submit()
    await expect.poll(() => sandbox.messages()).toHaveLength(1)
    const [record, ...others] = JSON.parse((await sandbox.messages())[0].payload.documents_source)
    expect(record.original_name).toBe('Buletinul.pdf')
    expect([await quartersOf(await sandbox.uploadedFile(record.id)), others]).toEqual([[UPRIGHT, TURNED_RIGHT], []])
  })

  await test.step('a conversion is cancelled, is stopped at the memory cap, and dies with the visit', async () => {
    // Black-and-white pages are quick to make, and in this compression each has to be decoded.
    const faxed = await picture('tif', { width: 1654, height: 2339, options: '-threshold 50% -depth 1 -compress LZW' })
    const long = await papers.tiffOf(Array(40).fill(faxed))
    const uploaded = (await sandbox.uploads()).length
    const converterPids = () =>
      kiosk.app.evaluate(({ webContents }) =>
        webContents
          .getAllWebContents()
          .flatMap((each) => (each.getURL().includes('converter') ? each.getOSProcessId() : [])),
      )
    async function reportTooMuchMemory() {
      await kiosk.app.evaluate(({ app }) => {
        const real = app.getAppMetrics
        app.getAppMetrics = () => {
          app.getAppMetrics = real
          return app.getAppMetrics().map((metrics) => ({ ...metrics, memory: { workingSetSize: 2.1 * 1024 * 1024 } }))
        }
      })
      await dismissAlert(kiosk, 'nu a reușit să pregătească fișierul')
    }
    const cancel = () => button('Anulează').click()
    const endVisit = () => page.evaluate(() => void window.dgitl['visit.end']({}))

    for (const stop of [cancel, reportTooMuchMemory, endVisit]) {
      await pick('lung.tif', long)
      await expect(page.getByText(/Se pregătește pagina \d+ din 40/)).toBeVisible(SLOW)
      const [pid] = await converterPids()
      expect(process.kill(pid, 0)).toBe(true)
      await stop()
      await expect(() => expect(() => process.kill(pid, 0)).toThrow('ESRCH')).toPass({ timeout: 5000 })
      await expect(button('Anulează')).toBeHidden()
    }
    expect(await sandbox.uploads()).toHaveLength(uploaded)
    await expect.poll(() => kiosk.app.windows().length).toBe(1)
  })
})
