// The QA kit, and a printer. See docs/testing.md.
import { startCups, test as base } from 'dgitl-kiosk/testing'

export { accounts, expect, testCards } from 'dgitl-kiosk/testing'

export const test = base.extend({
  /** A private CUPS server with one printer. */
  async cups({}, use) {
    const cups = await startCups()
    await use(cups)
    await cups.stop()
  },
})
