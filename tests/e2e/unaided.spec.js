// Playwright starts Electron with switches of its own, and these can hide a fault. Here the app runs without them.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { launchProbedKiosk } from '../bench/probed-app.js'
import { test } from '../support/desktop.js'
import { accounts, expect } from '../support/fixture.js'

test('the curtain is lifted after each visit', async ({ desktop, folder, sandbox }) => {
  const kiosk = await launchProbedKiosk({ folder, sandbox, locked: true, env: desktop.env })
  try {
    for (const account of [accounts.debtor, accounts.company]) {
      await kiosk.signIn(account)
      await kiosk.signOut()
      await expect.poll(desktop.colours).toBeGreaterThan(100)
    }
  } finally {
    await kiosk.close()
  }
  const log = readFileSync(join(folder, 'kiosk/logs/audit.log'), 'utf8')
  expect(log.match(/visit\.ended|page\.fault/g)).toEqual(['visit.ended', 'visit.ended'])
})
