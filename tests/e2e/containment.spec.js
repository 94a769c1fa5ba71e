import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'dgitl-kiosk/testing'
import { projectRoot } from '../../scripts/lib/process.js'

test('the page has the bridge and nothing else', async ({ launch, sandbox }) => {
  const kiosk = await launch()
  const { app, page } = kiosk
  const address = page.url()
  expect(address).toMatch(/^app:\/\/portal\/.*#\/auth\/login$/)

  const settings = await app.evaluate(({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0]
    return { ...webContents.getLastWebPreferences(), persistent: webContents.session.isPersistent() }
  })
  expect(settings).toMatchObject({ contextIsolation: true, sandbox: true, nodeIntegration: false, persistent: false })
  expect(await page.evaluate(() => [typeof require, typeof process])).toEqual(['undefined', 'undefined'])
  const exposed = await page.evaluate(() => Object.keys(window.dgitl))
  expect(exposed.filter((name) => !/^[a-z]\w+\.\w+$/.test(name))).toEqual(['on', 'invalidations'])

  const attempts = await page.evaluate(async (url) => {
    const outcome = (attempt) =>
      attempt.then(
        () => 'allowed',
        () => 'refused',
      )
    const loading = (element) =>
      new Promise((resolve, reject) => Object.assign(element, { onload: resolve, onerror: reject, src: url }))
    const results = {
      fetch: await outcome(fetch(url, { mode: 'no-cors' })),
      image: await outcome(loading(new Image())),
      clipboard: await outcome(navigator.clipboard.readText()),
      notifications: await Notification.requestPermission(),
      window: window.open(url),
    }
    location.href = url
    return results
  }, `${sandbox.url}/api/from-the-page`)
  expect(attempts).toEqual({
    fetch: 'refused',
    image: 'refused',
    clipboard: 'refused',
    notifications: 'denied',
    window: null,
  })
  expect(kiosk.problems.splice(0).join()).toContain('connect-src')

  const pages = () =>
    app.evaluate(({ webContents }) =>
      webContents.getAllWebContents().map((contents) => [contents.getURL(), contents.isLoading()]),
    )
  await expect.poll(pages).toEqual([[address, false]])
  expect(await sandbox.calls('/api/from-the-page')).toEqual([])
})

test('a download is refused', async ({ launch, folder }) => {
  const { app, page } = await launch()
  const path = join(folder, 'downloaded.txt')
  // This listener runs after the app's. It names a file, so that a download that was let through would need no dialog.
  const download = await app.evaluateHandle(({ BrowserWindow }, savePath) => {
    const { session } = BrowserWindow.getAllWindows()[0].webContents
    const seen = {}
    session.once('will-download', (event, item) => {
      Object.assign(seen, { name: item.getFilename(), refused: event.defaultPrevented })
      item.setSavePath(savePath)
    })
    return seen
  }, path)

  await page.evaluate(() => {
    const href = URL.createObjectURL(new Blob(['x']))
    Object.assign(document.createElement('a'), { href, download: 'x.txt' }).click()
  })
  await expect.poll(() => download.jsonValue()).toEqual({ name: 'x.txt', refused: true })
  await app.close()
  expect(existsSync(path)).toBe(false)
})

test('another window gets nothing from the bridge, even with the same preload', async ({ launch }) => {
  const { app, page } = await launch()
  const answer = await app.evaluate(
    async ({ BrowserWindow, session }, { preload, url }) => {
      const webPreferences = { preload, session: session.fromPartition('portal') }
      const other = new BrowserWindow({ show: false, webPreferences })
      await other.loadURL(url)
      const result = await other.webContents.executeJavaScript(`window.dgitl['session.current']()`)
      other.destroy()
      return result
    },
    {
      preload: join(projectRoot, 'out/preload/index.cjs'),
      url: await page.locator('header img').evaluate(({ src }) => src),
    },
  )
  expect(answer).toEqual({ ok: false, failure: { kind: 'forbidden' } })
})
