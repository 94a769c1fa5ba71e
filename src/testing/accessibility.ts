import type { Page } from 'playwright/test'
import { contrastFaults, structureFaults } from './axe.js'
import { layoutFaults } from './layout-faults.js'

/** 15 mm and 3 mm on a 21.5-inch 1080p screen. */
const FOR_A_FINGER = { targetPx: 60, gapPx: 12 }
/** axe judges the size of a mouse's targets. */
const FOR_A_MOUSE = { targetPx: 0, gapPx: -Infinity }

/** A change of size takes a frame to be measured, and another to be drawn. */
export const settle = (page: Page): Promise<void> =>
  page.evaluate(async () => {
    await document.fonts.ready
    for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame)
  })

/** To 4.5:1, or with `enhanced` to 7:1. */
export async function axeContrastFaults(page: Page, options?: { enhanced?: boolean }): Promise<string[]> {
  await settle(page)
  return contrastFaults(page, options)
}

/** Everything but contrast. `sameScreen` says that only the size or the language has changed since the last call. */
export async function faultsOnShow(
  page: Page,
  options: { sameScreen?: boolean; largeTouch?: boolean } = {},
): Promise<string[]> {
  await settle(page)
  const limits = options.largeTouch === false ? FOR_A_MOUSE : FOR_A_FINGER
  return [...(await structureFaults(page, options)), ...(await page.evaluate(layoutFaults, limits))]
}
