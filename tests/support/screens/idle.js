import { expect } from 'playwright/test'

export const equip = () => ({ config: { idle: { warnAfterSeconds: 1, graceSeconds: 300 } } })

export async function tour({ kiosk, show }) {
  await kiosk.field('CNP sau CUI').click()
  await expect(kiosk.page.getByRole('alertdialog')).toBeVisible()
  await show('idle-warning')
  await kiosk.untilNextVisit(() => kiosk.button('Încheie acum').click())
  await show('idle-ended')
}
