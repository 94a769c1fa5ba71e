import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { accounts, expect, findMarkers } from 'dgitl-kiosk/testing'
import { test } from '../support/desktop.js'
import { audited, inPortal, signalPage, untilRecovered } from '../support/faults.js'

const { identifier, password, lastName, email } = accounts.debtor
const MARKERS = [identifier, password, lastName, email]
const signedIn = (kiosk) => inPortal(kiosk, `dgitl['session.current']({}).then(({ value }) => value !== null)`)

test('crashes, a hang and a failed load each end the visit and bring the page back', async ({ desktop, launch }) => {
  const kiosk = await launch({ locked: true }, { env: desktop.env, trace: false })
  await kiosk.signIn(accounts.debtor)
  const pageIsOnScreen = () => expect.poll(desktop.colours).toBeGreaterThan(100)
  await pageIsOnScreen()

  await test.step('a page that hangs as its visit ends is covered at once', async () => {
    await untilRecovered(kiosk, async () => {
      await inPortal(kiosk, `void setTimeout(() => { dgitl['visit.end']({}); for (;;); })`)
      await expect.poll(desktop.colours).toBe(1)
      expect(audited(kiosk, 'page.fault')).toEqual([])
    })
    await pageIsOnScreen()
  })

  await test.step('two crashes in a row', async () => {
    const credentials = JSON.stringify({ by: 'taxId', identifier, password, remember: false })
    await inPortal(kiosk, `dgitl['session.signIn'](${credentials})`)
    await expect.poll(() => signedIn(kiosk)).toBe(true)
    expect(await untilRecovered(kiosk, () => signalPage(kiosk, 'SIGKILL'))).toContain('Aplicația a fost repornită')
    expect(await signedIn(kiosk)).toBe(false)
    expect(await untilRecovered(kiosk, () => signalPage(kiosk, 'SIGKILL'))).toContain('Autentificare')
    await pageIsOnScreen()
  })

  await test.step('a hang with nobody there', () => untilRecovered(kiosk, () => signalPage(kiosk, 'SIGSTOP')))

  await test.step('a load that fails', async () => {
    await kiosk.app.evaluate(({ BrowserWindow }) => {
      const { webRequest } = BrowserWindow.getAllWindows()[0].webContents.session
      let loads = 0
      webRequest.onBeforeRequest((_details, answer) => answer({ cancel: ++loads === 1 }))
    })
    await untilRecovered(kiosk, () => inPortal(kiosk, `void dgitl['visit.end']({})`))
  })

  await pageIsOnScreen()
  const faults = audited(kiosk, 'page.fault').map(({ outcome }) => outcome)
  expect(faults).toEqual(['hang', 'crash', 'crash', 'hang', 'load-failed'])
  expect(audited(kiosk, 'terminal.bug')).toEqual([])
  expect(await findMarkers(kiosk, MARKERS)).toEqual([])

  // Nor does a hung page hold up quitting.
  await inPortal(kiosk, 'for (;;);')
  await kiosk.app.close()
})

test('after kill -9 mid-visit it starts clean, on broken files and without its backend', async ({
  launch,
  sandbox,
}) => {
  const killed = await launch({}, { trace: false })
  await killed.signIn(accounts.debtor)
  const closed = once(killed.app, 'close')
  killed.app.process().kill('SIGKILL')
  await closed

  const broken = { vault: '', service: '{"version":1,"clo', 'staff-attempts': Buffer.alloc(64), settings: '[' }
  for (const [name, content] of Object.entries(broken)) writeFileSync(join(killed.profile, `${name}.json`), content)
  await sandbox.stop()
  const kiosk = await launch({}, { trace: false })
  const heading = kiosk.page.getByRole('heading', { level: 1 })
  await expect(kiosk.page.getByText('Acum nu puteți intra în cont')).toBeVisible()
  expect(await findMarkers(kiosk, MARKERS)).toEqual([])

  await heading.click()
  await sandbox.start()
  await kiosk.signIn(accounts.debtor)
  expect(audited(kiosk, 'backend.back')).toHaveLength(1)
})
