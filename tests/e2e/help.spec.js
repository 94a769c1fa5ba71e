import { accounts, expect, test } from '../support/fixture.js'
import { paddedTo, samplePdf } from '../support/sample-files.js'
import { attach, closeAlert, closeToast, fillSupportForm, pdfFile, pngFile } from '../support/steps/public.js'

const FAQS = '/api/getFAQPageSlug/'
const UPLOAD = '/api/upload-file-register'
const UPLOAD_FAILED = 'Ne pare rău, dar fișierul selectat nu a putut fi încărcat. Vă rugăm să încercați din nou!'
const PROBLEM =
  'Am întâmpinat o problemă în procesarea informațiilor dumneavoastră. Vă rugăm să încercați din nou sau să reveniți mai târziu.'

test('reads the FAQ, and files support requests', async ({ launch, sandbox }) => {
  const kiosk = await launch()
  const { page } = kiosk
  const dialog = page.getByRole('dialog')
  const send = kiosk.button('Trimite cererea')
  const answerFaqs = (data) => sandbox.fault({ path: FAQS, kind: 'reply', body: { status_code: 200, data }, times: 1 })

  async function expectLargeAndFirm() {
    const [box, window] = [await dialog.boundingBox(), await page.evaluate(() => [innerWidth, innerHeight])]
    expect(box.width / window[0]).toBeCloseTo(0.8)
    expect(box.height / window[1]).toBeCloseTo(0.9)
    await page.mouse.click(5, window[1] / 2)
    await expect(dialog).toBeVisible()
  }

  await test.step('an answer keeps its formatting and nothing else', async () => {
    const active = `<img src="${sandbox.url}/pixel" onerror="document.title='x'"><script>document.title='x'</script>`
    await answerFaqs([{ title: '<i>Titlu</i>', description: `<b>Da</b>${active}<a href="${sandbox.url}">aici</a>` }])
    await kiosk.button('Întrebări frecvente').click()
    await kiosk.button('<i>Titlu</i>').click()
    await expect(dialog.locator('b')).toBeVisible()
    expect(await dialog.locator('b').locator('..').innerHTML()).toBe('<b>Da</b>aici')
    await expectLargeAndFirm()
    await kiosk.button('Închide').click()
  })

  await test.step('a failure, then an empty list', async () => {
    await sandbox.fault({ path: FAQS, kind: 'dropBefore' })
    await kiosk.button('Întrebări frecvente').click()
    await closeAlert(kiosk, PROBLEM)
    await sandbox.clearFaults()
    await answerFaqs([])
    await kiosk.button('Încearcă din nou').click()
    await expect(dialog).toContainText('Nu există înregistrări')
    await kiosk.button('Închide').click()
  })

  await test.step('with no questions, support opens on its form', async () => {
    await answerFaqs([])
    await kiosk.button('Suport online').click()
    await expect(dialog).toContainText('se închid fără soluționare')
    await expect(kiosk.button('Înapoi la întrebări')).toBeHidden()
    await expectLargeAndFirm()
    await expect(send).toBeDisabled()
    await expect(send).toHaveAccessibleDescription(/Nume, Prenume, Telefon, Email, Observații/)
    await kiosk.field('Email').fill('ioana@')
    await send.click({ force: true })
    await expect(dialog.getByText('Câmp obligatoriu')).toHaveCount(4)
    await expect(dialog.getByText('Email invalid')).toBeVisible()
    await kiosk.button('Renunță').click()
  })

  await test.step('bad files and failed uploads lose nothing', async () => {
    await kiosk.button('Suport online').click()
    await kiosk.button('Completează cererea online').click()
    await fillSupportForm(kiosk, accounts.clear)
    await expect(send).toBeEnabled()
    const choose = (file) => dialog.locator('input[type="file"]').setInputFiles(file)
    for (const [buffer, reason] of [
      [Buffer.alloc(0), 'Fișierul este gol'],
      [Buffer.from('doar text'), 'nu este o imagine'],
      [paddedTo(samplePdf(), 10 * 1024 * 1024 + 1), 'peste 10 MB'],
    ]) {
      await choose({ ...pdfFile(), buffer })
      await closeAlert(kiosk, reason)
    }
    expect(await sandbox.calls(UPLOAD)).toEqual([])

    await sandbox.fault({ path: UPLOAD, kind: 'dropBefore', times: 1 })
    await choose(pdfFile())
    await expect(page.getByText(UPLOAD_FAILED)).toBeVisible()
    await closeToast(kiosk, UPLOAD_FAILED)
    await sandbox.fault({ path: UPLOAD, kind: 'error', times: 1 })
    await choose(pdfFile())
    await closeAlert(kiosk, UPLOAD_FAILED)

    // Enter does not send the request ahead of its file.
    await sandbox.fault({ path: UPLOAD, kind: 'slow', ms: 1500, times: 1 })
    await choose(pdfFile())
    await expect(page.getByText('Vă rugăm așteptați!')).toBeVisible()
    await kiosk.field('Telefon').press('Enter')
    await closeToast(kiosk, 'Fișierul dumneavoastră a fost adăugat cu succes.')
    await kiosk.button('Șterge certificat.pdf').click()
    expect(await sandbox.tickets()).toEqual([])
  })

  await test.step('a request with two files goes once', async () => {
    const names = ['Carte de identitate Ștefănuț.PNG', 'dovadă.pdf']
    for (const file of [pngFile(names[0]), pdfFile('greșit.pdf'), pdfFile(names[1])]) await attach(kiosk, file)
    await kiosk.button('Șterge greșit.pdf').click()
    await kiosk.button('Înapoi la întrebări').click()
    await kiosk.button('Completează cererea online').click()
    await page.keyboard.press('Escape')
    await send.dblclick()

    const success = page.getByRole('alertdialog', { name: 'Succes' })
    await expect(success).toBeVisible()
    const [{ id, payload }, ...more] = await sandbox.tickets()
    expect(more).toEqual([])
    expect(payload).toMatchObject({ nume: 'Dumitrescu', observatii: 'Mi-am schimbat numărul de telefon.' })
    expect(payload.files.documente_fotografii.map((file) => file.original_name)).toEqual(names)
    expect(JSON.parse(payload.documente_fotografii_source)).toEqual(payload.files.documente_fotografii)
    await closeAlert(kiosk, new RegExp(`cu numărul ${id}/[\\d.-]+ a fost trimisă cu succes`), 'Succes')
    await expect(dialog).toBeHidden()
  })

  await test.step('signed in, it is prefilled; a lost answer is unconfirmed', async () => {
    await kiosk.signIn(accounts.debtor)
    await page.getByRole('banner').getByRole('button', { name: 'Suport online' }).click()
    await expect(kiosk.field('Email')).toHaveValue(accounts.debtor.email)
    await kiosk.field('Observații').fill('Nu primesc emailuri.')
    await sandbox.fault({ path: '/api/dgitl/suport-online', kind: 'dropAfter', times: 1 })
    await send.click()
    await closeAlert(kiosk, 'Este posibil ca cererea să fi fost înregistrată')
    await expect(dialog).toContainText('Trimiterea anterioară este neconfirmată')
    await expect(kiosk.field('Observații')).toHaveValue('Nu primesc emailuri.')
    await send.click()
    await page.getByRole('alertdialog', { name: 'Trimiteți din nou?' }).getByRole('button', { name: 'Renunță' }).click()
    expect((await sandbox.tickets()).map(({ account }) => account)).toEqual([null, accounts.debtor.identifier])
  })
})

test('the idle wipe takes a half-written request and what the pages carry over', async ({ launch }) => {
  const kiosk = await launch({ idle: { warnAfterSeconds: 4, graceSeconds: 1 } })
  await kiosk.untilNextVisit(async () => {
    await kiosk.field('CNP sau CUI').fill(accounts.debtor.identifier)
    await kiosk.button('Suport online').click()
    await kiosk.button('Completează cererea online').click()
    await kiosk.field('Nume').fill('Popescu')
  })
  await expect(kiosk.page.getByRole('dialog')).toBeHidden()
  await expect(kiosk.field('CNP sau CUI')).toHaveValue('')
  await kiosk.button('Suport online').click()
  await kiosk.button('Completează cererea online').click()
  await expect(kiosk.field('Nume')).toHaveValue('')
})
