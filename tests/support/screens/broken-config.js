import { expect } from 'playwright/test'

export const equip = () => ({ config: { largeTuoch: true } })

export async function tour({ kiosk, show }) {
  await expect(kiosk.page.getByText('largeTuoch')).toBeVisible()
  await show('broken-config')
}
