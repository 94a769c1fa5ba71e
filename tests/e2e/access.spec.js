import { execFileSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import {
  accounts,
  axeContrastFaults,
  expect,
  faultsOnShow,
  fingerOn,
  IDLE,
  keyboardOf,
  test,
} from 'dgitl-kiosk/testing'
import { openGateway, reviewEverythingDue } from '../support/steps/payments.js'
import { LANDSCAPE, PORTRAIT, setTextSize, SMALL } from '../support/sweep.js'

const { debtor } = accounts
const barButton = (page, name) => page.getByRole('region', { name: 'Accesibilitate' }).getByRole('button', { name })

test('the keyboard edits at the caret, keeps the focus and leaves the field and its error in sight', async ({
  launch,
}) => {
  const kiosk = await launch({ backend: 'sandbox' }, { trace: false })
  const { page, field, button } = kiosk
  const finger = fingerOn(kiosk)
  const [identifier, password] = [field('CNP sau CUI'), field('Parolă')]
  await kiosk.resize(...SMALL)
  await setTextSize(page, 200)

  await finger.tap(page.locator('[type="submit"]'))
  await expect(button('ABC')).toBeVisible()
  await expect(identifier).toBeInViewport({ ratio: 0.99 })
  await expect(page.getByText('Câmp obligatoriu').first()).toBeInViewport({ ratio: 0.99 })
  await expect(page.getByText('CNP sau CUI', { exact: true })).toBeInViewport({ ratio: 0.99 })

  await finger.type('99')
  await finger.press('Golește')
  await finger.type('1245')
  for (const way of ['stânga', 'stânga', 'stânga', 'dreapta']) await finger.press(`Cursor la ${way}`)
  await finger.type('39')
  await finger.press('Șterge un caracter')
  await expect(identifier).toHaveValue('12345')
  await identifier.evaluate((input) => input.setSelectionRange(0, 2))
  await finger.type('Ro')
  await page.keyboard.type('7')
  await expect(identifier).toHaveValue('Ro7345')
  await expect(identifier).toBeFocused()

  await finger.press('Câmpul următor')
  await expect(password).toBeFocused()
  await expect(password).toBeInViewport({ ratio: 0.99 })
  await finger.type('őİßăÂîșȚ @_')
  await expect(password).toHaveValue('őİßăÂîșȚ @_')

  const look = () => button('5').evaluate((key) => getComputedStyle(key).backgroundColor)
  async function lightsUp() {
    await button('5').hover()
    const before = await look()
    await page.mouse.down()
    const pressed = await look()
    await page.mouse.up()
    return pressed !== before
  }
  expect(await lightsUp()).toBe(false)
  await finger.press('Gata')
  await expect(keyboardOf(page)).toBeHidden()
  await finger.tap(password)
  await expect(button('q')).toBeVisible()
  await finger.tap(identifier)
  await expect(button('q')).toBeHidden()
  expect(await lightsUp()).toBe(true)
})

test('the keyboard edits in the middle of an email address too', async ({ launch }) => {
  const kiosk = await launch({}, { trace: false })
  const finger = fingerOn(kiosk)
  await kiosk.goTo('pages/login-boxed')
  const email = kiosk.field('Email')
  await finger.tap(email)
  await finger.type('aa@posta.example')
  // An input of type email or number has no caret position, and would throw here.
  await email.evaluate((input) => input.setSelectionRange(1, 1))
  await finger.type('n')
  await expect(email).toHaveValue('ana@posta.example')

  // In a text longer than its field, the keys keep the caret in sight, without the field being checked as if left.
  const scrolledPx = () => email.evaluate((input) => input.scrollLeft)
  await email.evaluate((input) => {
    input.select()
    document.execCommand('insertText', false, 'm'.repeat(100))
  })
  await finger.type('n')
  await expect.poll(scrolledPx).toBeGreaterThan(0)
  await email.evaluate((input) => input.setSelectionRange(1, 1))
  await finger.press('Cursor la stânga')
  await expect.poll(scrolledPx).toBe(0)
  await expect(email).not.toHaveAttribute('aria-invalid', 'true')
})

test('slow and drifting presses are taps, once; a swipe is none; nothing moves during a press', async ({ launch }) => {
  const kiosk = await launch({}, { trace: false })
  const { page, field, button } = kiosk
  const finger = fingerOn(kiosk)
  await kiosk.resize(...SMALL)

  const textSize = barButton(page, 'Text')
  for (const [press, percent] of [
    [{ holdMs: 1500 }, 125],
    [{ driftPx: 25 }, 150],
    [{ driftPx: 120 }, 150],
    [{ holdMs: 350, driftPx: 10 }, 200],
  ]) {
    await finger.tap(textSize, press)
    await expect(textSize).toHaveText(`Text ${percent}%`)
  }

  const scrolled = () => page.locator('[data-scroll-area]').evaluate((area) => area.scrollTop)
  await expect(button('Derulează în sus')).toBeDisabled()
  await finger.tap(button('Derulează în jos'))
  await expect.poll(scrolled).toBeGreaterThan(0)
  await finger.tap(button('Derulează în sus'))
  await expect.poll(scrolled).toBe(0)

  await finger.tap(field('Parolă'), { holdMs: 1200, driftPx: 20 })
  await expect(field('Parolă')).toBeFocused()
  await field('Parolă').fill(debtor.password)
  // Leaving this field brings up a warning about the check digit, and closes the keyboard.
  await field('CNP sau CUI').fill('1580312400123')
  await expect(button('Gata')).toBeVisible()
  await expect(field('CNP sau CUI')).toBeInViewport({ ratio: 0.99 })
  const submit = page.locator('[type="submit"]')
  await submit.hover()
  const before = await submit.boundingBox()
  await page.mouse.down()
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))))
  expect(await submit.boundingBox()).toEqual(before)
  await expect(keyboardOf(page)).toBeVisible()
  await page.mouse.up()
  await expect(page.getByRole('alertdialog')).toBeVisible()
  await expect(keyboardOf(page)).toBeHidden()
})

test('a tap does not hit what has just come under the finger, and quick typing loses nothing', async ({ launch }) => {
  const kiosk = await launch({}, { trace: false })
  const { page, field, button } = kiosk
  const finger = fingerOn(kiosk)
  await kiosk.resize(...LANDSCAPE)
  const heard = await page.evaluateHandle(() => {
    const presses = []
    document.addEventListener('pointerdown', ({ target }) => presses.push(target.textContent))
    return presses
  })
  const takeHeard = () => heard.evaluate((presses) => presses.splice(0))

  await finger.tap(field('CNP sau CUI'))
  const one = await button('1').boundingBox()
  const two = await button('2').boundingBox()
  const edges = [one.x + one.width - 3, two.x + 3].map((x) => ({ x, y: one.y + 20 }))
  for (const index of [0, 1, 0, 0, 1, 1]) await finger.tapAt(edges[index])
  await expect(field('CNP sau CUI')).toHaveValue('121122')

  await takeHeard()
  await finger.doubleTap(button('Câmpul următor'))
  await expect(field('Parolă')).toBeFocused()
  await expect(field('Parolă')).toHaveValue('')
  await finger.doubleTap(button('123 ?!#'))
  expect(await takeHeard()).toEqual(['Câmpul următor', '123 ?!#'])

  await button('Suport online').click()
  await button('Completează solicitarea online').click()
  await field('Prenume').fill('Ana')
  await expect(button('Gata')).toBeVisible()
  await takeHeard()
  await finger.doubleTap(button('Gata'))
  expect(await takeHeard()).toEqual(['Gata'])
  await expect(field('Prenume')).toHaveValue('Ana')

  // Something that no tap has caused moves a button to where the finger is already going.
  const cancel = await button('Renunță').boundingBox()
  const above = { x: cancel.x + 10, y: cancel.y - 90 }
  const movedAtMs = await page.getByRole('dialog').evaluate(async (dialog) => {
    dialog.style.marginBottom = '200px'
    dialog.style.maxHeight = 'none'
    const atMs = Date.now()
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)))
    return atMs
  })
  await finger.tapAt(above, movedAtMs + 100)
  expect(await takeHeard()).toEqual([])
  // The same tap counts once there has been time to see the move.
  await expect(async () => {
    await finger.tapAt(above)
    expect(await takeHeard()).toEqual(['Renunță'])
  }).toPass()
})

test("the bank's card field stays in sight above the keys, which edit it", async ({ launch }) => {
  const kiosk = await launch({ backend: 'sandbox' }, { trace: false })
  const { page, button } = kiosk
  await kiosk.signIn(debtor)
  await reviewEverythingDue(kiosk)
  await kiosk.resize(...SMALL)
  await setTextSize(page, 150)
  const gateway = await openGateway(kiosk)
  const [number, expiry] = ['Număr card', 'Expirare (LL/AA)'].map((label) => gateway.getByLabel(label))
  await expect(gateway.getByText('Număr card')).toBeInViewport({ ratio: 0.9 })
  await expect(number).toBeInViewport({ ratio: 0.99 })

  const press = async (...names) => {
    for (const name of names) await keyboardOf(page).getByRole('button', { name, exact: true }).click()
  }
  await press('9', '9', 'Golește', '4', '2', 'Cursor la stânga', '1', 'Cursor la dreapta', 'ABC', 'á ü ç', 'ő', 'ş')
  await expect(number).toHaveValue('412őş')
  await press('Câmpul următor')
  await expect(expiry).toBeInViewport({ ratio: 0.99 })

  // The second half of a double tap on "Gata" must not find the bank's buttons there.
  const grownAtMs = gateway.evaluate(() => new Promise((resolve) => (window.onresize = () => resolve(Date.now()))))
  await gateway.waitForFunction(() => window.onresize)
  const pressedAtMs = Date.now()
  await button('Gata').click()
  expect((await grownAtMs) - pressedAtMs).toBeGreaterThan(550)

  await kiosk.resize(...LANDSCAPE)
  await button('Arată tastele').click()
  await barButton(page, 'Coboară ecranul').click()
  await expect.poll(() => gateway.evaluate(() => [innerHeight < 150, devicePixelRatio])).toEqual([true, 1.5])
  await expect(expiry).toBeInViewport({ ratio: 0.99 })
})

test('a tick is kept when leaving the field before it draws the form again', async ({ launch }) => {
  const { page, field } = await launch({ mode: 'counter', language: 'en' })
  await field('Password').focus()
  // Any update would do. A change of language is one that a test can cause at this very moment.
  await field('Password').evaluate((input) => {
    input.addEventListener('blur', () => document.querySelector('[data-access-bar] [lang="ro"]').click())
  })
  await page.getByRole('checkbox').click()
  await expect(field('Ține-mă autentificat')).toBeFocused()
  await expect(field('Ține-mă autentificat')).toBeChecked()
})

test('the bar works over a dialog, and a kiosk forgets its choices with the visit', async ({ launch }) => {
  const kiosk = await launch({}, { trace: false })
  const { page, button } = kiosk
  await kiosk.resize(...PORTRAIT)
  await kiosk.signIn(debtor)
  await button('Aspect').click()
  for (const paper of ['rgb(255, 255, 255)', 'rgb(0, 0, 0)']) {
    await barButton(page, 'Contrast').click()
    await expect(page.getByRole('dialog')).toHaveCSS('background-color', paper)
    expect(await axeContrastFaults(page, { enhanced: true })).toEqual([])
  }
  await button('Închide').click()
  expect(await axeContrastFaults(page, { enhanced: true })).toEqual([])

  await barButton(page, 'Coboară ecranul').click()
  expect((await page.getByRole('banner').boundingBox()).y).toBeGreaterThan(0.4 * PORTRAIT[1])
  await setTextSize(page, 200)
  await expect(page.locator('html')).toHaveCSS('font-size', '38px')
  await button('English').click()
  await expect(page.locator('html')).toHaveAttribute('lang', 'en')
  expect(await faultsOnShow(page)).toEqual([])

  await kiosk.untilNextVisit(() => button('Sign out').click())
  await expect(barButton(page, /./)).toHaveText([
    'Text 100%',
    'Contrast normal',
    'Coboară ecranul',
    'English',
    'Citește cu voce',
  ])
  await expect(page.getByRole('button', { pressed: true })).toHaveCount(0)
})

test('a long list, the keyboard, an alert and the idle warning all work over a dialog', async ({ launch, sandbox }) => {
  const kiosk = await launch({}, { trace: false })
  const { page, field, button } = kiosk
  const finger = fingerOn(kiosk)
  await kiosk.resize(...SMALL)
  await kiosk.signIn(debtor)
  await kiosk.goTo('setari')
  await finger.tap(button('Adaugă o adresă'))

  const county = field('Județ')
  const option = (name) => county.getByRole('option', { name })
  const openList = page.locator('select:open')
  await finger.tap(county, { holdMs: 1200 })
  await expect(openList).toBeVisible()
  const heightOf = async (name) => (await option(name).boundingBox()).y
  await option('Cluj').scrollIntoViewIfNeeded()
  const before = await heightOf('Cluj')
  await finger.tap(option('Cluj'), { driftPx: 150, holdMs: 200 })
  await expect.poll(() => heightOf('Cluj')).toBeLessThan(before - 100)
  await finger.tap(option('Vrancea'), { holdMs: 800, driftPx: 10 })
  await expect(openList).toBeHidden()
  await expect(county.locator(':checked')).toHaveText('Vrancea')
  await finger.tap(county)
  await expect(openList).toBeVisible()
  await kiosk.skipTime(IDLE.warnAfterSeconds)
  await expect(page.getByRole('alertdialog')).toBeVisible()
  await expect(openList).toBeHidden()
  await finger.tap(button('Am nevoie de mai mult timp'))
  await finger.tap(county)
  await finger.tap(option('Cluj'))
  await expect(county.locator(':checked')).toHaveText('Cluj')

  await field('Localitate').fill('Dej')
  await field('Număr').fill('7')
  await finger.fill(field('Stradă'), 'Țării')
  const alert = page.getByRole('alertdialog')
  await kiosk.skipTime(IDLE.warnAfterSeconds)
  await expect(alert).toContainText('Mai sunteți aici?')
  await expect(keyboardOf(page)).toBeHidden()
  expect(await faultsOnShow(page)).toEqual([])
  await finger.tap(button('Am nevoie de mai mult timp'))
  await finger.type(' Noi')
  await expect(field('Stradă')).toHaveValue('Țării Noi')

  const body = { status_code: 422, errors: { message: ['Adresă refuzată'] } }
  await sandbox.fault({ path: '/api/cetatean/address/save', kind: 'reply', body, times: 1 })
  await finger.tap(button('Salvează adresa'))
  await expect(alert).toContainText('Adresă refuzată')
  await finger.tap(button('Închide'))
  await finger.tap(button('Salvează adresa'))
  await expect(page.getByRole('main')).toContainText('Țării Noi nr. 7, Dej, jud. Cluj')
})

test('a counter has an on-screen keyboard only with large touch', async ({ launch }) => {
  const kiosk = await launch({ mode: 'counter' }, { trace: false })
  const { page, button } = kiosk
  await kiosk.signIn(debtor)
  await button('Aspect').click()
  await page.getByLabel('Butoane mari').check()
  await button('Închide').click()
  await kiosk.signOut()
  await kiosk.field('Parolă').click()
  await expect(keyboardOf(page)).toBeVisible()

  await kiosk.signIn(debtor)
  await button('Aspect').click()
  await page.getByLabel('Butoane mari').uncheck()
  await button('Închide').click()
  await kiosk.signOut()
  await kiosk.field('Parolă').pressSequentially(debtor.password, { delay: 50 })
  await expect(keyboardOf(page)).toBeHidden()
})

test('scrolling by one button is activity while the page moves, and a held Backspace repeats', async ({ launch }) => {
  const kiosk = await launch({}, { trace: false })
  const { page, field, button } = kiosk
  const finger = fingerOn(kiosk)
  await kiosk.resize(...SMALL)
  await finger.fill(field('CNP sau CUI'), '1234')
  await finger.tap(button('Șterge un caracter'), { holdMs: 1600 })
  expect((await field('CNP sau CUI').inputValue()).length).toBeLessThan(3)
  await finger.press('Gata')

  await page.getByRole('main').evaluate((main) => (main.style.minHeight = '100000px'))
  for (let taps = 0; taps < 7; taps++) {
    await finger.tap(button('Derulează în jos'))
    // The page reports a press when it is next idle.
    await page.evaluate(() => new Promise((resolve) => setTimeout(() => requestIdleCallback(resolve), 100)))
    await kiosk.skipTime(IDLE.warnAfterSeconds / 3)
  }
  await expect(page.getByRole('alertdialog')).toBeHidden()
  await kiosk.skipTime(IDLE.warnAfterSeconds)
  await expect(page.getByRole('alertdialog')).toBeVisible()
})

/** The real eSpeak NG, kept quiet, behind a script that notes its voice and its text. */
function listenIn(folder) {
  const real = execFileSync('which', ['espeak-ng'], { encoding: 'utf8' }).trim()
  const transcript = join(folder, 'said.txt')
  writeFileSync(transcript, '')
  const script = `#!/bin/sh\necho "[$2]" >> '${transcript}'\ntee -a '${transcript}' | '${real}' -q "$@"\n`
  writeFileSync(join(folder, 'espeak-ng'), script, { mode: 0o755 })
  const all = () => readFileSync(transcript, 'utf8')
  let heard = 0
  /** Waits for these words among those said since the last time. */
  async function hear(words) {
    await expect.poll(() => all().slice(heard)).toContain(words)
    heard = all().indexOf(words, heard) + words.length
  }
  return { env: { PATH: `${folder}${delimiter}${process.env.PATH}` }, all, hear }
}

test('speech reads the screen, but no password, and a CNP only when asked', async ({ launch, folder }) => {
  const { env, all, hear } = listenIn(folder)
  const kiosk = await launch({}, { env, trace: false })
  const { page, field, button } = kiosk

  await page.keyboard.press('F2')
  await hear('[ro]\nCitirea cu voce este pornită')
  await hear('Cu ce vă putem ajuta?')
  await field('CNP sau CUI').focus()
  await hear('CNP sau CUI.\ncâmp de text.\nnecompletat.')
  await page.keyboard.press('Enter')
  await hear('Parolă: Câmp obligatoriu')
  await page.keyboard.type(debtor.identifier)
  await hear('cifră')

  await field('Parolă').fill('Taina-Mea')
  await button('Arată parola').click()
  await hear('Ascunde parola')
  await field('Parolă').click()
  await hear('9 caractere')
  await button('q').click()
  await hear('caracter.')
  await field('CNP sau CUI').click()
  await hear('număr ascuns')
  await page
    .getByRole('heading', { level: 1 })
    .evaluate((heading, cnp) => heading.after(`Cod ${cnp}`), debtor.identifier)
  await page.getByRole('heading', { level: 1 }).click()
  await hear('Cod număr ascuns')
  await page.keyboard.press('F4')
  await hear('Intră în cont.')
  expect(all().replace(/F\d|9 caractere/g, '')).not.toMatch(/Taina|^q|158|^\d/m)
  await button('Rostește numărul').click()
  await hear([...debtor.identifier].join(' '))

  // The idle clock stands while a reading lasts. Texts are said in turn, so that one is over once another is.
  const manner = { language: 'ro', volumePercent: 100, wordsPerMinute: 150 }
  const another = await page.evaluate((said) => window.dgitl['speech.say'](said), {
    text: 'Gata',
    manner,
    isAskedFor: false,
  })
  expect(another.value).toBe('said')
  await kiosk.skipTime(IDLE.warnAfterSeconds)
  await hear('Ca să rămâneți')
  await hear('Mai sunteți aici?')
  await button('Am nevoie de mai mult timp').click()
  await button('Întrebări frecvente').click()
  await page.getByRole('dialog').getByRole('button', { expanded: false }).first().click()
  await hear((await page.locator('h3 + div:visible').innerText()).slice(0, 20))
  await button('Închide').click()
  await button('Ascunde parola').click()
  await kiosk.signIn(debtor)
  await hear(await page.getByRole('heading', { level: 1 }).innerText())
  const tile = page.locator('li > a[aria-describedby]').first()
  const hint = await tile.locator('span[aria-hidden]').innerText()
  await tile.focus()
  await hear(`buton.\n${hint}`)
  expect(all().split(hint)).toHaveLength(2)
  await button('English').click()
  await button('Sign out').focus()
  await hear('[en-gb]')
  await hear('Sign out.\nbutton.')
  await button('Sign out').click()
  await hear('You have signed out')
})
