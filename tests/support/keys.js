// Someone at a physical keyboard, who reaches every control with Tab.
import { expect } from 'playwright/test'

export function keysOn({ page }) {
  const { keyboard } = page
  async function tabTo(control) {
    await expect(control).toBeVisible()
    const isReached = () => control.evaluate((element) => element === document.activeElement)
    for (let presses = 0; presses < 80 && !(await isReached()); presses++) await keyboard.press('Tab')
    await expect(control).toBeFocused()
    await expect(control).toBeInViewport()
  }
  const reachAnd = (act) => async (control, text) => {
    await tabTo(control)
    await act(text)
  }
  return {
    press: reachAnd(() => keyboard.press('Enter')),
    tick: reachAnd(() => keyboard.press('Space')),
    fill: reachAnd((text) => keyboard.type(text)),
  }
}
