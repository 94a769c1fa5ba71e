// How visits end. Each ending gives the kiosk that the next visit uses.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { drivePortal } from 'dgitl-kiosk/testing'
import { chromium, expect } from 'playwright/test'
import { signalPage, untilRecovered } from '../support/faults.js'
import { IDLE } from '../support/time.js'

/** Playwright never takes a crashed page back, but a new connection to the same app sees the page afresh. */
async function reconnect(kiosk) {
  await kiosk.connection?.close()
  const [port] = readFileSync(join(kiosk.profile, 'DevToolsActivePort'), 'utf8').split('\n')
  const connection = await chromium.connectOverCDP(`http://127.0.0.1:${port}`)
  const pages = connection.contexts().flatMap((context) => context.pages())
  const portal = pages.find((page) => page.url().includes('?document='))
  return { ...kiosk, ...(await drivePortal(portal)), connection }
}

async function endedBy(kiosk, action) {
  await kiosk.untilNextVisit(action)
  return kiosk
}

export const endings = {
  async logout({ kiosk }) {
    await kiosk.signOut()
    return kiosk
  },

  idle: ({ kiosk }) =>
    endedBy(kiosk, async () => {
      // The page may report the last press only after the first skip.
      await expect(async () => {
        await kiosk.skipSeconds(IDLE.warnAfterSeconds)
        await kiosk.page.getByRole('alertdialog', { name: 'Mai sunteți aici?' }).waitFor({ timeout: 3000 })
      }).toPass({ timeout: 10_000 })
      await kiosk.skipSeconds(IDLE.graceSeconds)
    }),

  expired: ({ kiosk, sandbox }) =>
    endedBy(kiosk, async () => {
      await sandbox.revokeTokens()
      // A read that is still under way may end the visit first, and take the document with it.
      await kiosk.goTo('setari').catch(() => undefined)
    }),

  async crash({ kiosk }) {
    await untilRecovered(kiosk, () => signalPage(kiosk, 'SIGKILL'))
    return reconnect(kiosk)
  },
}
