import type { BrowserWindow } from 'electron'
import type { JSHandle } from 'playwright/test'
import type { Kiosk } from './kiosk.js'
import { drivePortal, type Portal, signIn } from './portal.js'

export interface CounterSide extends Portal, Pick<Kiosk, 'app' | 'profile' | 'largeTouch'> {
  windowId: number
}

/** The two displays of one counter. */
export interface Counter {
  /** Its `signIn` types the password on the citizen's display. What the clerk sends waits for `citizen.submit()`. */
  clerk: Kiosk & CounterSide
  citizen: CounterSide
}

export async function driveCounter(kiosk: Kiosk): Promise<Counter> {
  const { app, profile } = kiosk
  const second = app.windows()[1] ?? (await app.waitForEvent('window'))
  const citizen = await drivePortal(second)
  async function windowIdOf({ page }: Portal) {
    const window: JSHandle = await app.browserWindow(page)
    return window.evaluate(({ id }: BrowserWindow) => id)
  }
  return {
    clerk: {
      ...kiosk,
      windowId: await windowIdOf(kiosk),
      signIn: (account) => signIn(kiosk.page, account, citizen.page),
    },
    citizen: { ...citizen, app, profile, largeTouch: true, windowId: await windowIdOf(citizen) },
  }
}
