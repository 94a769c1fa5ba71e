import { mkdirSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { accounts, expect, filedNumber, fillCard, findMarkers, IDLE, test, testCards } from 'dgitl-kiosk/testing'
import { audited, signalPage, untilRecovered } from '../support/faults.js'
import { samplePng } from '../support/sample-files.js'
import { dismissAlert, equippedKiosk, openSource } from '../support/steps/paper.js'
import { openGateway, payEverythingDue, reviewEverythingDue } from '../support/steps/payments.js'
import { beginForm, choose, continueTo, declare, fill } from '../support/steps/requests.js'

const { identifier, password, lastName, email, phone } = accounts.debtor
const [TYPED, FILE_NAME, FILE_CONTENT, PLANTED, LATE] = ['typed', 'name', 'content', 'planted', 'late'].map(
  (kind) => `marker${kind}`,
)
/** How every token begins: `{"alg":` in base64. */
const TOKEN = 'eyJhbGciOi'
const OF_THE_ACCOUNT = [identifier, password, lastName, email, phone.slice(1), TOKEN, 'Teilor', testCards.success]
const MARKERS = [...OF_THE_ACCOUNT, TYPED, FILE_NAME, FILE_CONTENT, PLANTED, LATE]
const SLOT = 'Cartea de identitate a vehiculului'

/** Puts a marker in the places that the portal itself never writes to, to prove both the search and the wipe. */
async function plant({ app, page }) {
  await page.evaluate((marker) => {
    localStorage.setItem('note', marker)
    sessionStorage.setItem('note', marker)
    history.pushState({ marker }, '', `${location.hash}?${marker}`)
  }, PLANTED)
  const dumps = await app.evaluate(async ({ app: own, BrowserWindow, clipboard }, marker) => {
    const { webContents } = BrowserWindow.getAllWindows()[0]
    webContents.setZoomLevel(-1)
    await webContents.session.cookies.set({ url: 'https://portal.example', name: 'note', value: marker })
    await clipboard.writeText(marker)
    await (clipboard.selection ? clipboard.selection.writeText(marker) : clipboard.writeText(marker, 'selection'))
    return own.getPath('crashDumps')
  }, PLANTED)
  mkdirSync(dumps, { recursive: true })
  writeFileSync(join(dumps, 'page.dmp'), Buffer.from(PLANTED, 'utf16le'))
}

test('nothing of a full visit is left anywhere', async ({ printer, launch, sandbox, folder }) => {
  const { port, config, options } = equippedKiosk(folder)
  const temporary = join(folder, 'tmp')
  mkdirSync(temporary)
  // Searching the heap is no activity, and may outlast the short idle limit that follows a payment.
  const patient = { ...config, idle: { afterFinishSeconds: 120 } }
  const kiosk = await launch(patient, { ...options, env: { ...options.env, TMPDIR: temporary }, trace: false })
  const { page, button } = kiosk
  const search = () =>
    findMarkers(kiosk, MARKERS, { folders: [temporary, join(dirname(printer.env.CUPS_SERVER), 'spool')] })

  await test.step('scan, attach, file, print and pay', async () => {
    await kiosk.signIn(accounts.debtor)
    await beginForm(kiosk, 4, 'Vehiculul')
    await choose(kiosk, 'Autoturism')
    await fill(page, { Marca: TYPED, 'Seria de șasiu': 'uu1lsdaeh12345678', 'Data dobândirii': '5.3.2026' })
    await continueTo(kiosk, 'Actele atașate')
    await openSource(kiosk, SLOT, 'Scanează')
    await button('Scanează pagina').click()
    await button('Atașează pagina').click()
    await expect(button(`Șterge ${SLOT}.pdf`)).toBeVisible()
    port.insert({ [`${FILE_NAME}.png`]: Buffer.concat([samplePng(), Buffer.from(FILE_CONTENT)]) })
    await openSource(kiosk, SLOT, 'stick USB')
    await page.getByRole('button', { name: `${FILE_NAME}.png 1 KB` }).click()
    await expect(button(`Șterge ${FILE_NAME}.png`)).toBeVisible()
    await continueTo(kiosk, 'Verificați răspunsurile')
    await declare(kiosk)
    await kiosk.submit()
    await filedNumber(kiosk)
    await button('Tipărește confirmarea').click()
    await dismissAlert(kiosk, 'Luați hârtia')
    await payEverythingDue(kiosk)
  })

  await plant(kiosk)
  await test.step('while the visit is open, the search finds it', async () => {
    const found = (await search()).map(({ place, marker }) => `${basename(place)}: ${marker}`)
    const planted = ['storage', 'cookies', 'history', 'clipboard', 'primary', 'page.dmp']
    const wanted = [`heap: ${TYPED}`, `page: ${lastName}`, ...planted.map((place) => `${place}: ${PLANTED}`)]
    expect(wanted.filter((finding) => !found.includes(finding))).toEqual([])
  })

  await test.step('leave in English, with an answer still on its way', async () => {
    await sandbox.addDebts(accounts.debtor, [{ description: LATE, currentBani: 100 }])
    await sandbox.clearCalls()
    await sandbox.fault({ path: '/api/get-taxes', kind: 'held' })
    await kiosk.goTo('dashboard/main')
    await expect.poll(() => sandbox.calls('/api/get-taxes')).not.toEqual([])
    await button('English').click()
    await kiosk.untilNextVisit(() => button('Sign out').click())
    await sandbox.clearFaults()
  })

  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Cu ce vă putem ajuta?')
  await expect.poll(() => audited(kiosk, 'visit.ended')).toMatchObject([{ outcome: 'logout' }])
  expect(await search()).toEqual([])
  expect(await page.evaluate(() => [history.length, devicePixelRatio])).toEqual([1, 1])
  expect(kiosk.app.windows()).toHaveLength(1)
  expect(printer.spoolFiles()).toEqual([])
  expect(audited(kiosk, 'terminal.bug')).toEqual([])
})

test('nor after the idle limit, or a crash with a card typed at the gateway', async ({ launch }) => {
  const kiosk = await launch({ locked: true }, { trace: false })
  await kiosk.signIn(accounts.debtor)
  await beginForm(kiosk, 4, 'Vehiculul')
  await fill(kiosk.page, { Marca: TYPED })
  await plant(kiosk)
  await kiosk.skipTime(IDLE.warnAfterSeconds)
  await untilRecovered(kiosk, () => kiosk.skipTime(IDLE.graceSeconds))
  expect(await findMarkers(kiosk, MARKERS)).toEqual([])

  await kiosk.signIn(accounts.debtor)
  await reviewEverythingDue(kiosk)
  await fillCard(await openGateway(kiosk))
  await plant(kiosk)
  expect(await untilRecovered(kiosk, () => signalPage(kiosk, 'SIGKILL'))).toContain('Autentificare')
  expect(await kiosk.app.evaluate(({ webContents }) => webContents.getAllWebContents().length)).toBe(1)
  expect(await findMarkers(kiosk, MARKERS)).toEqual([])
  expect(audited(kiosk, 'visit.ended')).toMatchObject([{ outcome: 'idle' }, { outcome: 'crash' }])
  expect(audited(kiosk, 'terminal.bug')).toEqual([])
})
