import { readFileSync, symlinkSync, unlinkSync } from 'node:fs'
import { join } from 'node:path'
import { accounts, expect, filedNumber, test } from 'dgitl-kiosk/testing'
import { damagedPdf, paddedTo, protectedPdf, samplePdf, samplePng, scannedPdf } from '../support/sample-files.js'
import { dismissAlert, equippedKiosk, FAKE_CAMERA, openSource, requestWithDocument } from '../support/steps/paper.js'
import { continueTo, declare, describeVehicle } from '../support/steps/requests.js'

const SLOT = 'Cartea de identitate a vehiculului'

const askForMedia = (page, constraints) =>
  page.evaluate(
    (wanted) =>
      navigator.mediaDevices.getUserMedia(wanted).then(
        () => 'granted',
        ({ name }) => name,
      ),
    constraints,
  )

/** The share of a canvas that is dark, and that is red. */
const inkOn = (canvas) =>
  canvas.evaluate((own) => {
    const { data } = own.getContext('2d').getImageData(0, 0, own.width, own.height)
    const ink = { dark: 0, red: 0 }
    for (let at = 0; at < data.length; at += 4) if (data[at + 1] < 100) ink[data[at] < 100 ? 'dark' : 'red']++
    return { dark: (4 * ink.dark) / data.length, red: (4 * ink.red) / data.length }
  })

test('a locked kiosk takes paper in three ways, and prints', async ({ printer, launch, sandbox, folder }) => {
  const { scanner, port, config, options } = equippedKiosk(folder)
  const kiosk = await launch(config, options)
  const { page, button } = kiosk
  await kiosk.signIn(accounts.debtor)
  await describeVehicle(kiosk)
  await expect(page.locator('input[type="file"]')).toHaveCount(0)

  await test.step('the scanner', async () => {
    scanner.behave('hanging')
    await openSource(kiosk, SLOT, 'Scanează')
    await button('Scanează pagina').click()
    await expect(page.getByText('Se scanează…')).toBeVisible()
    await button('Renunță').click()

    scanner.behave('working')
    await openSource(kiosk, SLOT, 'Scanează')
    await button('Scanează pagina').click()
    await button('Scanează încă o pagină').click()
    await button('Scanează încă o pagină').click()
    await button('Șterge pagina 3').click()
    await button('Renunță').click()
    await dismissAlert(kiosk, 'nu au fost atașate', 'Păstrează paginile')
    await sandbox.fault({ path: '/api/upload', kind: 'html', times: 1 })
    await button('Atașează cele 2 pagini').click()
    await dismissAlert(kiosk, 'nu a putut fi încărcat')
    await button('Atașează cele 2 pagini').click()
    await expect(button(`Șterge ${SLOT}.pdf`)).toBeVisible()
  })

  await test.step('the camera', async () => {
    await openSource(kiosk, SLOT, 'Fotografiază')
    await button('Fotografiază pagina').dblclick()
    await button('Refă fotografia').click()
    await button('Fotografiază pagina').click()
    await expect(page.getByRole('img', { name: 'Ultima fotografie' })).toBeVisible()

    // As when its cable is pulled. The photo survives, and the camera starts again.
    await button('Încă o pagină').click()
    await page.locator('video').evaluate((video) => video.srcObject.getTracks()[0].dispatchEvent(new Event('ended')))
    await expect(page.getByRole('dialog')).toContainText('Camera nu a putut fi folosită')
    await expect(button('Fotografiază pagina')).toBeDisabled()
    await button('Încearcă din nou').click()
    await expect(button('Fotografiază pagina')).toBeEnabled()
    const track = await page.locator('video').evaluateHandle((video) => video.srcObject.getTracks()[0])
    await button('Atașează pagina').click()
    await expect(button(`Șterge ${SLOT} (2).pdf`)).toBeVisible()
    await expect.poll(() => track.evaluate(({ readyState }) => readyState)).toBe('ended')
    expect(await askForMedia(page, { video: true, audio: true })).toBe('NotAllowedError')
  })

  await test.step('a stick', async () => {
    const files = { 'Acte/Adeverință.png': samplePng(), 'mare.pdf': paddedTo(samplePdf(), 110_000_000) }
    await openSource(kiosk, SLOT, 'stick USB')
    await expect(page.getByText('Introduceți stickul USB')).toBeVisible()
    port.insert(files)
    await button('mare.pdf 105 MB, prea mare').click()
    await dismissAlert(kiosk, 'are peste 100 MB')
    port.pull()
    await expect(page.getByText('Introduceți stickul USB')).toBeVisible()
    port.insert(files)
    await button('STICK Dosar').click()
    await button('Acte Dosar').click()
    await page.getByRole('button', { name: 'Adeverință.png 1 KB' }).click()
    await expect(page.getByText('Nu uitați să scoateți stickul')).toBeVisible()
  })

  await continueTo(kiosk, 'Verificați răspunsurile')
  await declare(kiosk)
  await kiosk.submit()
  const number = await filedNumber(kiosk)
  const sentAs = `${SLOT}.pdf`
  expect(Object.values((await sandbox.forms())[0].payload.files).flat()).toMatchObject([{ original_name: sentAs }])

  await test.step('the printer', async () => {
    await printer.jam()
    await button('Tipărește confirmarea').click()
    await dismissAlert(kiosk, 'Imprimanta nu a putut tipări')
    await printer.unjam()
    await button('Tipărește confirmarea').dblclick()
    await dismissAlert(kiosk, 'Luați hârtia')
    expect(printer.printedTexts()).toHaveLength(1)
    for (const text of [number, 'Popescu Ștefan', 'Direcția', 'vehicul'])
      expect(printer.printedTexts()[0]).toContain(text)
  })

  await test.step('the scan, as the office received it', async () => {
    await kiosk.goTo(`dgitl-view-solicitare/${(await sandbox.forms())[0].requestId}`)
    await button(`Deschide ${sentAs}`).click()
    await expect(page.getByText('Pagina 1 din 4')).toBeVisible()
    await expect(button('Salvează')).toBeHidden()
    await page.getByRole('dialog').getByRole('button', { name: /jos/i }).click()
    await expect(page.getByRole('dialog').getByRole('button', { name: /sus/i })).toBeEnabled()
    await button('Tipărește').click()
    await dismissAlert(kiosk, 'Luați hârtia')
    expect(printer.printedFiles()).toHaveLength(2)
    expect(await printer.jobs()).toEqual([])
  })
})

test('a locked kiosk with nothing that works says what to do instead', async ({ launch, folder }) => {
  const { scanner, options } = equippedKiosk(folder)
  const devices = { scanner: { device: scanner.absentDevice } }
  const kiosk = await launch({ locked: true, devices }, { env: options.env, args: [FAKE_CAMERA] })
  await kiosk.signIn(accounts.debtor)
  await describeVehicle(kiosk)
  const field = kiosk.page.getByRole('group', { name: SLOT })
  await expect(field).toContainText('Le puteți depune la ghișeu')
  await expect(field.getByRole('button')).toHaveCount(0)
  expect(await askForMedia(kiosk.page, { video: true })).toBe('NotAllowedError')
})

test('a counter takes dropped files, and shows and saves documents', async ({ launch, sandbox, folder }) => {
  const kiosk = await launch({ mode: 'counter' })
  const { page, button } = kiosk
  await kiosk.signIn(accounts.debtor)

  await test.step('dropping', async () => {
    await describeVehicle(kiosk)
    const dataTransfer = await page.evaluateHandle((pdf) => {
      const dropped = new DataTransfer()
      for (const [name, content] of Object.entries({ 'față.pdf': pdf, 'fals.pdf': 'text', 'verso.pdf': pdf })) {
        dropped.items.add(new File([content], name))
      }
      return dropped
    }, samplePdf().toString())
    await kiosk.field(SLOT).dispatchEvent('drop', { dataTransfer })
    await dismissAlert(kiosk, 'nu este o imagine')
    await expect(button('Șterge față.pdf')).toBeVisible()
    await expect(button('Șterge verso.pdf')).toBeVisible()
  })

  const open = await requestWithDocument(kiosk, sandbox)
  const viewer = page.getByRole('dialog')
  const canvas = viewer.locator('canvas')
  const close = () => viewer.getByRole('button', { name: 'Închide' }).click()

  await test.step('a long PDF in a standard font', async () => {
    const pdf = samplePdf({ pages: 300, text: '<b>Decizie</b>' })
    const font = page.waitForResponse(/LiberationSans-Regular/)
    await open(pdf)
    expect((await font).ok()).toBe(true)
    await button('Pagina următoare').click()
    await expect(viewer).toContainText('Pagina 2 din 300')
    await expect(viewer.getByRole('document')).toHaveText('<b>Decizie</b>')
    await expect(canvas).toHaveCount(1)
    expect((await inkOn(canvas)).dark).toBeGreaterThan(0)
    const drawnWidth = () => canvas.evaluate(({ width }) => width)
    const before = await drawnWidth()
    await button('Mărește').click()
    await expect.poll(drawnWidth).toBeGreaterThan(1.4 * before)
    await expect(button('Tipărește')).toBeHidden()

    // Playwright cannot reach a native dialog, so this one answer is given for the clerk.
    const filePath = join(folder, 'salvat.pdf')
    await kiosk.app.evaluate(({ dialog }, answer) => void (dialog.showSaveDialog = () => Promise.resolve(answer)), {
      canceled: false,
      filePath,
    })
    symlinkSync('/dev/full', filePath)
    await button('Salvează').click()
    await dismissAlert(kiosk, 'discul este plin')
    unlinkSync(filePath)
    await button('Salvează').click()
    await expect(page.getByText('Documentul a fost salvat.')).toBeVisible()
    expect(readFileSync(filePath)).toEqual(pdf)
    await close()
    await expect.poll(() => page.workers()).toEqual([])
  })

  await test.step('a scan and a picture', async () => {
    await open(scannedPdf())
    await expect(viewer).toContainText('nu are text')
    expect((await inkOn(canvas)).red).toBeGreaterThan(0.9)
    await close()
    await open(samplePng())
    await expect(viewer.getByRole('img', { name: /^Răspuns/ })).toHaveJSProperty('naturalWidth', 16)
    await close()
  })

  await test.step('what cannot be shown', async () => {
    for (const [bytes, message] of [
      [damagedPdf(), 'este deteriorat'],
      [protectedPdf(), 'protejat cu parolă'],
      [samplePng().subarray(0, 45), 'este deteriorat'],
    ]) {
      await open(bytes)
      await expect(viewer.getByRole('alert')).toContainText(message)
      await close()
    }
    await sandbox.fault({ path: '/api/dgitl/document/', kind: 'reply', body: 'PK not a picture' })
    await page.getByRole('button', { name: /^Deschide Răspuns/ }).click()
    await dismissAlert(kiosk, 'nu este un PDF sau o imagine')
  })
})
