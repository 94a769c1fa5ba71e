import { spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { accounts, expect } from 'dgitl-kiosk/testing'
import { resolveElectron } from '../../scripts/lib/electron-runtime.js'
import { projectRoot } from '../../scripts/lib/process.js'
import { SCREEN, test } from '../support/desktop.js'
import { audited } from '../support/faults.js'

const ESCAPES = `alt+F4 ctrl+w ctrl+q ctrl+r ctrl+shift+r F5 F11 F12 ctrl+shift+i ctrl+p ctrl+s ctrl+o ctrl+n ctrl+t
  ctrl+plus ctrl+minus ctrl+equal alt+Left Menu shift+F10 Escape`.split(/\s+/)
const PASTES = ['ctrl+v', 'ctrl+shift+v', 'shift+Insert']

const windowState = ({ app }) =>
  app.evaluate(({ BrowserWindow, Menu }) => {
    const [window] = BrowserWindow.getAllWindows()
    return {
      bounds: window.getBounds(),
      inFront: window.isFocused() && !window.isMinimized(),
      zoom: window.webContents.getZoomFactor(),
      devTools: window.webContents.isDevToolsOpened(),
      menu: Menu.getApplicationMenu(),
    }
  })
const COVERING = { bounds: { x: 0, y: 0, ...SCREEN }, inFront: true, zoom: 1, devTools: false, menu: null }

async function clickForReal(desktop, locator, button = 1) {
  await locator.scrollIntoViewIfNeeded()
  const { x, y, width, height } = await locator.boundingBox()
  await desktop.xdotool('mousemove', Math.round(x + width / 2), Math.round(y + height / 2), 'click', button)
}

const plantText = ({ app }) =>
  app.evaluate(async ({ clipboard }) => {
    await clipboard.writeText('777')
    await (clipboard.selection ? clipboard.selection.writeText('888') : clipboard.writeText('888', 'selection'))
  })

/** Stands for a bank's page, with a frame from another site, that asks for every native dialog. */
async function openForeignView({ app }) {
  const controls = `<input aria-label="card"> <input type="file"> <button onclick="print(); alert(1); this.remove()">print</button>`
  const server = createServer((request, response) => {
    const frame = `<iframe width="900" src="http://localhost:${server.address().port}/frame"></iframe>`
    response.writeHead(200, { 'content-type': 'text/html' }).end(controls + (request.url === '/' ? frame : ''))
  })
  await once(server.listen(0, '127.0.0.1').unref(), 'listening')
  const opened = app.waitForEvent('window')
  await app.evaluate(
    ({ BrowserWindow, WebContentsView }, { url, size }) => {
      const view = new WebContentsView({ webPreferences: { partition: 'foreign' } })
      BrowserWindow.getAllWindows()[0].contentView.addChildView(view)
      view.setBounds({ x: 0, y: 0, ...size })
      return view.webContents.loadURL(url)
    },
    { url: `http://127.0.0.1:${server.address().port}/`, size: SCREEN },
  )
  return opened
}

test('a locked terminal holds against real keys, the mouse and the window manager', async ({ desktop, launch }) => {
  const kiosk = await launch({ locked: true }, { env: desktop.env, trace: false })
  const { app, page } = kiosk
  const field = kiosk.field('CNP sau CUI')
  await expect.poll(() => windowState(kiosk)).toEqual(COVERING)
  const windows = await desktop.windows()
  expect(windows).toHaveLength(1)

  await test.step('shortcuts and pasting do nothing, and typing works', async () => {
    await plantText(kiosk)
    await clickForReal(desktop, field)
    await desktop.press('1', ...ESCAPES, ...PASTES)
    for (const button of [2, 3]) await clickForReal(desktop, field, button)
    await desktop.xdotool('keydown', 'ctrl', 'click', 4, 'click', 4, 'keyup', 'ctrl')
    await desktop.press('2', '9', 'BackSpace')
    await expect(field).toHaveValue('12')
    expect(await windowState(kiosk)).toEqual(COVERING)
    expect(await desktop.windows()).toEqual(windows)
  })

  await test.step('a pinch does not zoom, and a dropped file is not opened', async () => {
    const protocol = await app.context().newCDPSession(page)
    await protocol.send('Input.synthesizePinchGesture', { x: 640, y: 100, scaleFactor: 2, gestureSourceType: 'touch' })
    const data = { items: [], files: [`${projectRoot}/LICENSE`], dragOperationsMask: 1 }
    for (const type of ['dragEnter', 'dragOver', 'drop']) {
      await protocol.send('Input.dispatchDragEvent', { type, x: 640, y: 100, data })
    }
    await page.evaluate(() => void window.open('about:blank'))
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1)
    await expect(field).toHaveValue('12')
    expect(app.windows()).toHaveLength(1)
  })

  await test.step('the window comes back from wherever the window manager puts it', async () => {
    for (const [index, move] of [
      ['key', 'super+d'],
      ['key', 'ctrl+alt+Right'],
      ['windowminimize', windows[0]],
    ].entries()) {
      await desktop.xdotool(...move)
      await expect(async () => {
        await desktop.press('ctrl+a', index)
        await expect(field).toHaveValue(String(index), { timeout: 1000 })
      }).toPass({ timeout: 10_000 })
      await expect.poll(() => windowState(kiosk)).toEqual(COVERING)
    }
    await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setFullScreen(false))
    await expect.poll(() => windowState(kiosk)).toEqual(COVERING)
  })

  await test.step('a second start gives way to the first', () => {
    const { executable, args } = resolveElectron()
    const second = spawnSync(executable, [projectRoot, ...args, `--user-data-dir=${kiosk.profile}`], {
      env: { ...process.env, ...desktop.env },
      timeout: 30_000,
    })
    expect(second).toMatchObject({ status: 0 })
    expect(audited(kiosk, 'terminal.started')).toHaveLength(1)
  })

  await test.step("another site's page gets no dialog and no paste either", async () => {
    const foreign = await openForeignView(kiosk)
    for (const frame of [foreign, foreign.frameLocator('iframe')]) {
      await clickForReal(desktop, frame.locator('[type="file"]'))
      await clickForReal(desktop, frame.getByText('print'))
      await expect(frame.getByText('print')).toBeHidden()
      await clickForReal(desktop, frame.getByLabel('card'), 2)
      await clickForReal(desktop, frame.getByLabel('card'))
      await desktop.press(...PASTES, '4')
      await expect(frame.getByLabel('card')).toHaveValue('4')
    }
    expect(await desktop.windows()).toEqual(windows)
  })

  const exited = once(app.process(), 'exit')
  app.process().kill('SIGTERM')
  expect(await exited).toEqual([0, null])
  expect(audited(kiosk).at(-1)).toMatchObject({ event: 'terminal.stopped', outcome: 'quit' })
})

test('a locked counter lets the clerk’s keys through', async ({ desktop, launch }) => {
  const kiosk = await launch({ mode: 'counter', locked: true }, { env: desktop.env })
  await expect.poll(() => windowState(kiosk)).toMatchObject({ inFront: true })
  await desktop.press('F1')
  await expect(kiosk.page.getByRole('dialog', { name: 'Taste' })).toBeVisible()
  await desktop.press('ctrl+k')
  await expect(kiosk.page.getByRole('searchbox')).toBeFocused()
})

test('a clerk works a counter from the keyboard alone', async ({ desktop, launch }) => {
  const kiosk = await launch({ mode: 'counter' }, { env: desktop.env })
  const bar = kiosk.page.getByRole('complementary', { name: 'Ghișeu' })
  await expect(bar).toContainText('Niciun cont deschis')
  await expect.poll(() => windowState(kiosk)).toMatchObject({ inFront: true })
  expect(await kiosk.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].isFullScreen())).toBe(false)

  const { identifier, password } = accounts.debtor
  await kiosk.app.evaluate(({ clipboard }, text) => clipboard.writeText(text), identifier)
  await desktop.press('ctrl+v', 'Tab')
  await desktop.xdotool('type', `${password}\n`)
  await expect(bar).toContainText('Cont deschis: Popescu Ștefan, CNP …0122')
  await expect(kiosk.page).toHaveTitle('Acasă')
  expect(await desktop.xdotool('getactivewindow', 'getwindowname')).toBe('dgitl-kiosk')

  await kiosk.button('Aspect').press('Enter')
  await expect(kiosk.page.getByRole('dialog')).toBeVisible()
  await expect(bar).toBeInViewport({ ratio: 1 })
  await kiosk.untilNextVisit(() => desktop.press('ctrl+shift+n'))
  await expect(bar).toContainText('Niciun cont deschis')
  await desktop.press('ctrl+v', '5')
  await expect(kiosk.field('CNP sau CUI')).toHaveValue('5')

  const exited = once(kiosk.app.process(), 'exit')
  await desktop.press('alt+F4')
  expect(await exited).toEqual([0, null])
})
