// A counter with two monitors: the clerk has a keyboard, and the citizen a finger.
import {
  accounts,
  CITIZENS,
  CLERKS,
  expect,
  fillCard,
  findMarkers,
  fingerOn,
  keyboardOf,
  test,
  testCards,
} from 'dgitl-kiosk/testing'
import { driveCounter } from '../../src/testing/counter.ts'
import { audited } from '../support/faults.js'
import { keysOn } from '../support/keys.js'
import { gatewayViewOf, heading, reviewEverythingDue, tapPay, typeCardByTouch } from '../support/steps/payments.js'
import { beginForm, continueTo } from '../support/steps/requests.js'
import { sweepScreen } from '../support/sweep.js'

const { debtor } = accounts
const NEW_PASSWORD = 'zmeura7q'
const VIN = 'UU1LSDAEH12345678'
const VEHICLE = { Marca: 'Dacia', 'Seria de șasiu': VIN, 'Data dobândirii': '5.3.2026' }
const MISSING = 'Ecranul cetățeanului nu merge'

const submitOf = ({ page }) => page.locator('[type="submit"]:visible').last()
const barOf = ({ page }) => page.getByRole('complementary', { name: 'Ghișeu' })
const waitingOf = ({ page }) => page.getByRole('dialog', { name: /^Cetățeanul/ })

const windowOf = ({ app, windowId }) =>
  app.evaluate(({ BrowserWindow }, id) => {
    const window = BrowserWindow.fromId(id)
    return { ...window.getBounds(), isVisible: window.isVisible() }
  }, windowId)

async function openBankPage({ app }, confirm) {
  const [gateway] = await Promise.all([app.waitForEvent('window'), confirm()])
  await expect(gateway.getByLabel('Număr card')).toBeVisible()
  return gateway
}

test('a clerk and a citizen recover a password, file and pay', async ({ monitors, counter, sandbox }) => {
  test.slow()
  const { clerk, citizen } = counter
  const keys = keysOn(clerk)
  const finger = fingerOn(citizen)
  const next = () => keys.press(submitOf(clerk))
  const confirm = () => finger.tap(submitOf(citizen))
  const secrets = [NEW_PASSWORD, testCards.success]
  const expectClerkToHaveNoSecret = async () => expect(await findMarkers(clerk, secrets)).toEqual([])

  async function citizenSees(title, name) {
    await expect(heading(citizen, title)).toBeVisible()
    await monitors.photograph(name)
  }

  /** The sweep's tours have one monitor, so the citizen's layouts are swept here. */
  async function sweep(name) {
    const place = (bounds) =>
      citizen.app.evaluate(
        ({ BrowserWindow }, [id, to]) => BrowserWindow.fromId(id).setBounds(to),
        [citizen.windowId, bounds],
      )
    async function resize(width, height) {
      // Chromium takes a pixel off a window that is exactly as large as a monitor.
      await place({ width, height: height + 1 })
      await citizen.page.waitForFunction((wanted) => innerWidth === wanted, width)
    }
    expect.soft(await sweepScreen({ page: citizen.page, resize }, `citizen-${name}`)).toEqual([])
    await resize(CITIZENS.width, CITIZENS.height)
  }

  await test.step('at rest', async () => {
    await citizenSees('Bine ați venit!', 'rest')
    expect(await windowOf(citizen)).toMatchObject({ x: CITIZENS.x, y: 0, width: CITIZENS.width, isVisible: true })
    await expect(clerk.page.locator('input[type="password"]')).toHaveCount(0)
    // The counter's bar and the accessibility buttons share one row.
    const [bar, buttons] = await Promise.all(
      [barOf(clerk), clerk.page.locator('[data-access-bar]')].map((part) => part.boundingBox()),
    )
    expect(buttons.y).toBeLessThan(bar.y + bar.height / 2)
    expect((await barOf(clerk).locator('..').boundingBox()).height).toBeLessThan(0.08 * CLERKS.height)
  })

  await test.step('recover the password', async () => {
    await keys.press(clerk.page.getByRole('link', { name: 'Recuperează parola' }))
    await expect(clerk.field('Email')).toBeFocused()
    await keys.fill(clerk.field('Email'), debtor.email)
    await keys.fill(clerk.field('CNP sau CUI'), debtor.identifier)
    await next()
    await expect(clerk.button('Retrimite SMS')).toBeVisible()
    await next()
    await expect(waitingOf(clerk)).toContainText('Cetățeanul scrie')
    await expect(keyboardOf(citizen.page)).toBeVisible()
    await citizenSees('Scrieți codul primit', 'code')
    await finger.type(await sandbox.lastCode())
    await confirm()
    await expect(clerk.button('Începe de la capăt')).toBeVisible()
    await next()
    await finger.fill(citizen.field('Parola nouă'), NEW_PASSWORD)
    await finger.fill(citizen.field('Confirmă parola'), NEW_PASSWORD)
    await citizenSees('Alegeți o parolă nouă', 'new-password')
    await confirm()
    await citizenSees('Parola a fost schimbată', 'changed')
    await expectClerkToHaveNoSecret()
  })

  await test.step('unplug the monitor while the citizen types, and plug it in again', async () => {
    await clerk.goTo('auth/login')
    await keys.fill(clerk.field('CNP sau CUI'), debtor.identifier)
    await next()
    await finger.fill(citizen.field('Parolă'), NEW_PASSWORD)
    // The search does find the password where it is.
    expect(await findMarkers(citizen, secrets)).toContainEqual({ place: 'page', marker: NEW_PASSWORD })
    await monitors.unplug()
    await expect(clerk.page.getByRole('alertdialog')).toContainText('Ecranul cetățeanului s-a oprit')
    await keys.press(clerk.button('Închide'))
    await expect(barOf(clerk)).toContainText(MISSING)
    await expect(clerk.field('Parolă')).toHaveValue('')
    expect(await windowOf(citizen)).toMatchObject({ isVisible: false })
    await monitors.photograph('unplugged')

    await monitors.plugIn()
    await expect(barOf(clerk)).not.toContainText(MISSING)
    await next()
    await expect(citizen.field('Parolă')).toHaveValue('')
    await finger.fill(citizen.field('Parolă'), NEW_PASSWORD)
    await citizenSees('Scrieți parola contului', 'sign-in')
    expect(await monitors.colours(CITIZENS)).toBeGreaterThan(100)
    await confirm()
    await expect(barOf(clerk)).toContainText(debtor.lastName)
  })

  await test.step('file', async () => {
    const byKeys = { ...clerk, submit: next }
    await beginForm(byKeys, 4, 'Vehiculul')
    await keys.tick(clerk.page.getByRole('radio', { name: 'Autoturism' }))
    for (const [label, text] of Object.entries(VEHICLE)) await keys.fill(clerk.field(label), text)
    await continueTo(byKeys, 'Actele atașate')
    await continueTo(byKeys, 'Verificați răspunsurile')
    await next()
    await expect(waitingOf(clerk)).toContainText('citește și confirmă')
    await citizenSees('Verificați solicitarea', 'form')
    await sweep('form')
    await expect(citizen.page.getByRole('main')).toContainText(VIN)
    for (const name of [/propria răspundere/, /prelucrarea datelor/]) {
      await finger.tap(citizen.page.getByRole('checkbox', { name }))
    }
    await monitors.photograph('declarations')
    expect(await sandbox.forms()).toEqual([])
    await confirm()
    await citizenSees('Solicitarea a fost trimisă', 'filed')
    await sweep('filed')
    const number = await clerk.page.getByRole('main').locator('p > strong').first().innerText()
    await expect(citizen.page.getByRole('main')).toContainText(number)
    expect(await sandbox.forms()).toHaveLength(1)
  })

  await test.step('pay', async () => {
    await keys.press(clerk.page.getByRole('navigation').getByRole('link', { name: 'Plătește taxe și impozite' }))
    await expect(heading(citizen, 'Bine ați venit!')).toBeVisible()
    await keys.press(clerk.button('Continuă spre plată'))
    await expect(heading(clerk, 'Verificați plata')).toBeVisible()
    await next()
    await citizenSees('Verificați plata', 'payment')
    const gateway = await openBankPage(citizen, confirm)
    await expect(heading(clerk, 'Cetățeanul plătește 1.635,56 lei')).toBeVisible()
    await keys.press(clerk.page.getByRole('navigation').getByRole('link', { name: 'Setări' }))
    await expect(clerk.page.getByRole('alertdialog')).toContainText('Opriți plata cetățeanului?')
    await monitors.photograph('asked-first')
    await keys.press(clerk.button('Așteaptă plata'))
    await typeCardByTouch(citizen, finger, gateway)
    await monitors.photograph('card')
    expect(await gatewayViewOf(clerk)).toBeUndefined()
    expect(await gatewayViewOf(citizen)).toBeDefined()
    await expectClerkToHaveNoSecret()
    await tapPay(gateway)
    await expect(heading(clerk, 'Plata a fost efectuată')).toBeVisible()
    await citizenSees('Plata a fost efectuată', 'paid')
    expect(await sandbox.ledger()).toMatchObject([{ totalBani: 1635_56 }])
    await expectClerkToHaveNoSecret()
  })

  await test.step('the citizen ends the visit', async () => {
    await citizen.untilNextVisit(() => clerk.untilNextVisit(() => finger.tap(citizen.button('Am terminat'))))
    await expect(heading(citizen, 'Bine ați venit!')).toBeVisible()
    const markers = [...secrets, debtor.identifier, debtor.lastName, debtor.email, VIN, 'Teilor']
    for (const side of [clerk, citizen]) expect(await findMarkers(side, markers)).toEqual([])
  })
})

test('the card page never comes to the clerk, and the counter works on without the display', async ({
  monitors,
  counter,
  sandbox,
}) => {
  const { clerk, citizen } = counter
  const { xdotool } = monitors
  const nextCitizen = () => clerk.untilNextVisit(() => xdotool('key', 'ctrl+shift+n'))

  await test.step("a press on the citizen's monitor leaves the keyboard with the clerk", async () => {
    await clerk.field('CNP sau CUI').fill(debtor.identifier)
    await clerk.submit()
    await expect(citizen.field('Parolă')).toBeFocused()
    const { x, y } = await citizen.field('Parolă').boundingBox()
    await xdotool('mousemove', Math.round(CITIZENS.x + x + 20), Math.round(y + 20), 'click', 1)
    await xdotool('key', 'a', 'Escape')
    await expect(waitingOf(clerk)).toBeHidden()
    await expect(heading(citizen, 'Nu s-a trimis nimic acum')).toBeVisible()
    await monitors.photograph('not-sent')
  })

  await test.step('unplugged with the card typed', async () => {
    await clerk.submit()
    await citizen.field('Parolă').fill(debtor.password)
    await citizen.submit()
    await expect(clerk.button('Deconectare')).toBeVisible()
    await reviewEverythingDue(clerk)
    await clerk.submit()
    const gateway = await openBankPage(citizen, citizen.submit)
    await fillCard(gateway)
    expect(await xdotool('getwindowfocus')).toBe(await xdotool('getactivewindow'))

    // With main stopped, only the window manager could move the citizen's window.
    const { pid } = clerk.app.process()
    const placeOfWindows = async () => {
      const ids = (await xdotool('search', '--onlyvisible', '--pid', pid)).split('\n')
      return Promise.all(ids.map(async (id) => /X=(-?\d+)/.exec(await xdotool('getwindowgeometry', '--shell', id))[1]))
    }
    process.kill(pid, 'SIGSTOP')
    try {
      await monitors.unplug()
      expect(await placeOfWindows()).toContain(String(CITIZENS.x))
    } finally {
      process.kill(pid, 'SIGCONT')
    }
    await expect(clerk.page.getByRole('main')).toContainText('Ecranul cetățeanului s-a oprit în timpul plății')
    await expect.poll(() => gateway.isClosed()).toBe(true)
    expect(await placeOfWindows()).toHaveLength(1)
    expect(await sandbox.ledger()).toEqual([])
  })

  await test.step('with one screen the phone comes first, and "next citizen" works on the card page', async () => {
    await clerk.button('Încearcă din nou').click()
    await clerk.button('Continuă spre plată').click()
    await expect(clerk.page.getByRole('radio').first()).toHaveAccessibleName(/Pe telefonul meu/)
    await monitors.photograph('one-screen')
    const gateway = await openBankPage(clerk, clerk.submit)
    expect(await gatewayViewOf(clerk)).toBeDefined()
    await xdotool('mousemove', 700, 400, 'click', 1)
    // The click may arrive late, and take the focus from the field.
    await expect(async () => {
      await gateway.getByLabel('Număr card').clear()
      await xdotool('type', '42')
      await expect(gateway.getByLabel('Număr card')).toHaveValue('42', { timeout: 2000 })
    }).toPass({ timeout: 15_000 })
    await nextCitizen()
    await expect(barOf(clerk)).toContainText('Niciun cont deschis')
  })

  const signalCitizensPage = (signal) =>
    clerk.app.evaluate(
      ({ BrowserWindow }, [id, name]) => process.kill(BrowserWindow.fromId(id).webContents.getOSProcessId(), name),
      [citizen.windowId, signal],
    )
  const untilShowing = (check) => expect.poll(() => monitors.colours(CITIZENS).then(check)).toBe(true)

  await test.step("a crash of the citizen's page cancels the step, and keeps the visit", async () => {
    await monitors.plugIn()
    await expect(barOf(clerk)).not.toContainText(MISSING)
    await clerk.field('CNP sau CUI').fill(debtor.identifier)
    await clerk.submit()
    await expect(citizen.field('Parolă')).toBeVisible()
    await signalCitizensPage('SIGKILL')
    await expect(clerk.page.getByRole('alertdialog')).toContainText('Ecranul cetățeanului s-a oprit')
    await clerk.button('Închide').click()
    await expect(clerk.page.locator('input[type="password"]')).toHaveCount(0)
    await expect(barOf(clerk)).not.toContainText('Ecranul cetățeanului')
    await expect(clerk.field('CNP sau CUI')).toHaveValue(debtor.identifier)
    await untilShowing((colours) => colours > 100)
    expect(audited(clerk, 'citizen-display.fault')).toMatchObject([{ outcome: 'crash' }])
  })

  await test.step('a page that hangs is covered when the visit ends, and then replaced', async () => {
    await signalCitizensPage('SIGSTOP')
    // The watchdog's kill is held back, so that the page is still hung however long the next steps take.
    const releaseKill = await clerk.app.evaluateHandle(() => {
      const { kill } = process
      const held = []
      process.kill = (...args) => held.push(args)
      return () => {
        process.kill = kill
        for (const args of held) process.kill(...args)
      }
    })
    await nextCitizen()
    await untilShowing((colours) => colours === 1)
    await monitors.unplug()
    await expect.poll(() => windowOf(citizen)).toMatchObject({ isVisible: false })
    await monitors.plugIn()
    await expect.poll(() => windowOf(citizen)).toMatchObject({ isVisible: true })
    await untilShowing((colours) => colours === 1)
    await releaseKill.evaluate((release) => release())
    await untilShowing((colours) => colours > 100)
  })
})

test("on Windows the citizen's window takes the focus for a press, and hands it back", async ({ monitors, launch }) => {
  const { xdotool } = monitors
  await monitors.unplug()
  const kiosk = await launch({ mode: 'counter', citizenDisplay: true }, { env: monitors.env, trace: false })
  // Only the app's own choice changes. The window manager still gives the focus to a window that is pressed.
  await kiosk.app.evaluate(() => void Object.defineProperty(process, 'platform', { value: 'win32' }))
  await monitors.plugIn()
  const { clerk, citizen } = await driveCounter(kiosk)
  const inWindow = ({ windowId }, method) =>
    kiosk.app.evaluate(({ BrowserWindow }, [id, name]) => BrowserWindow.fromId(id)[name](), [windowId, method])
  expect([await inWindow(citizen, 'isFocusable'), await inWindow(citizen, 'isResizable')]).toEqual([true, false])

  async function pressWithMouse(control) {
    const { x, y } = await control.boundingBox()
    const window = await windowOf(citizen)
    await xdotool('mousemove', Math.round(window.x + x + 20), Math.round(window.y + y + 20), 'click', 1)
  }
  await clerk.field('CNP sau CUI').fill(debtor.identifier)
  await clerk.submit()
  await expect(keyboardOf(citizen.page)).toBeVisible()
  const tookFocus = await kiosk.app.evaluateHandle(({ BrowserWindow }, id) => {
    const seen = { times: 0 }
    BrowserWindow.fromId(id).on('focus', () => seen.times++)
    return seen
  }, citizen.windowId)
  await pressWithMouse(keyboardOf(citizen.page).getByRole('button', { name: 'q', exact: true }))
  await expect(citizen.field('Parolă')).toHaveValue('q')
  await expect.poll(() => tookFocus.evaluate(({ times }) => times)).toBeGreaterThan(0)
  await expect.poll(() => inWindow(clerk, 'isFocused')).toBe(true)

  // A key that comes in the moment before the focus is back is dropped.
  await kiosk.app.evaluate(({ BrowserWindow }, id) => {
    const { webContents } = BrowserWindow.fromId(id)
    for (const type of ['keyDown', 'char', 'keyUp']) webContents.sendInputEvent({ type, keyCode: 'z' })
  }, citizen.windowId)
  await pressWithMouse(keyboardOf(citizen.page).getByRole('button', { name: 'w', exact: true }))
  await expect(citizen.field('Parolă')).toHaveValue('qw')
  await expect.poll(() => inWindow(clerk, 'isFocused')).toBe(true)
  await xdotool('key', 'Escape')
  await expect(waitingOf(clerk)).toBeHidden()
})
