// The variants of these screens are in tests/components.
import { accounts, expect, test } from 'dgitl-kiosk/testing'
import { enterCode, fill, heading, link } from '../support/steps/public.js'

test('recovers a password through double taps; walking away then ends the visit soon', async ({ launch, sandbox }) => {
  const kiosk = await launch({ idle: { warnAfterSeconds: 600, afterFinishSeconds: 1, graceSeconds: 2 } })
  const { page } = kiosk
  const { email, identifier, phone } = accounts.debtor
  const next = kiosk.button('Pasul următor')
  const password = ' altă parolă '

  await link(kiosk, 'Recuperează parola').click()
  await expect(heading(kiosk, 'Recuperare parolă')).toBeVisible()
  await fill(kiosk, { Email: email, 'CNP sau CUI': identifier })
  await sandbox.fault({ path: '/api/auth/password', kind: 'held' })
  await next.dblclick()
  await expect(page.getByText('Vă rugăm așteptați!')).toBeVisible()
  await sandbox.clearFaults()
  await expect(kiosk.field('Cod SMS')).toBeVisible()
  expect(await sandbox.outbox()).toHaveLength(1)

  // The second half of a slow double tap, landing on the step that the first half opened.
  for (const control of [next, kiosk.button('Înapoi')]) {
    await control.hover()
    await page.mouse.down({ clickCount: 2 })
    await page.mouse.up({ clickCount: 2 })
    await expect(kiosk.field('Cod SMS')).toBeFocused()
  }
  await enterCode(kiosk, sandbox, phone)
  await fill(kiosk, { 'Parola nouă': password, 'Confirmă parola': password })
  await kiosk.untilNextVisit(() => kiosk.submit())
  await expect(page.getByText('din lipsă de activitate')).toBeVisible()
  await kiosk.signIn({ identifier, password })
})
