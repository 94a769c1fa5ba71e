// Playwright starts Electron with switches of its own, and these can hide a fault. Here the app runs without them.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { accounts, expect } from 'dgitl-kiosk/testing'
import { test } from '../support/desktop.js'
import { launchProbedKiosk } from '../support/probed-app.js'

const VISITS = 10

test('after each visit the curtain is lifted and the old document is freed', async ({ desktop, folder, sandbox }) => {
  const kiosk = await launchProbedKiosk({ folder, sandbox, locked: true, env: desktop.env })
  try {
    const heapBytes = () => kiosk.inPage(() => performance.memory.usedJSHeapSize)
    const heapAtStart = await heapBytes()
    for (let visit = 0; visit < VISITS; visit++) {
      await kiosk.signIn(accounts.debtor)
      await kiosk.signOut()
      await expect.poll(desktop.colours).toBeGreaterThan(100)
    }
    // Each document that was kept would add about as much again.
    await expect.poll(heapBytes).toBeLessThan(4 * heapAtStart)
  } finally {
    await kiosk.close()
  }
  const log = readFileSync(join(folder, 'kiosk/logs/audit.log'), 'utf8')
  expect(log.match(/visit\.ended|page\.fault/g)).toEqual(Array(VISITS).fill('visit.ended'))
})
