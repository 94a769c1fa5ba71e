// How visits end. Each ending gives the kiosk that the next visit uses.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { drivePortal, IDLE } from 'dgitl-kiosk/testing'
import { chromium, expect } from 'playwright/test'
import { signalPage, untilRecovered } from '../support/faults.js'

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

  // The page may report the last press only after the first skip.
  idle: ({ kiosk }) =>
    endedBy(kiosk, async () => {
      const visit = new URL(kiosk.page.url()).search
      await expect(async () => {
        await kiosk.skipTime(IDLE.warnAfterSeconds + IDLE.graceSeconds)
        await kiosk.page.waitForURL((url) => url.search !== visit, { timeout: 3000 })
      }).toPass({ timeout: 10_000 })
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
