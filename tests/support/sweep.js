// Checks the screen on show at every size and in both languages, and leaves it as it was.
import { join } from 'node:path'
import { axeContrastFaults, faultsOnShow, settle } from 'dgitl-kiosk/testing'
import { readingFaults } from './reading-order.js'

export const LANDSCAPE = [1920, 1080]
export const PORTRAIT = [1080, 1920]
export const SMALL = [1280, 800]

/** In the order that takes the fewest changes. English is checked where its words have the least room. */
const VIEWS = [
  { size: LANDSCAPE, textPercent: 100 },
  { size: SMALL, textPercent: 100 },
  { size: PORTRAIT, textPercent: 100 },
  { size: PORTRAIT, textPercent: 200 },
  { size: PORTRAIT, textPercent: 200, language: 'en' },
  { size: SMALL, textPercent: 200, language: 'en' },
  { size: SMALL, textPercent: 200 },
  { size: LANDSCAPE, textPercent: 200 },
]

/**
 * Presses the bar's buttons until they show these choices, and returns the contrast button's words from before. No pointer
 * is used, so the focus stays where it is. It is one call, because a call costs more than the presses do.
 */
const setBar = (page, choices) =>
  page.evaluate(async ({ language, textPercent, contrast }) => {
    const buttons = () => [...document.querySelectorAll('[data-access-bar] button')]
    async function cycle(position, wanted) {
      for (let presses = 0; buttons()[position].textContent !== wanted; presses++) {
        if (presses > 3) throw new Error(`The bar never says "${wanted}"`)
        buttons()[position].click()
        await Promise.resolve()
      }
    }
    const contrastBefore = buttons()[1].textContent
    if (language) {
      // The bar offers the language that is not on show.
      buttons()
        .find(({ lang }) => lang === language)
        ?.click()
      while (document.documentElement.lang !== language) await new Promise(requestAnimationFrame)
    }
    if (textPercent) await cycle(0, `Text ${textPercent}%`)
    if (contrast) await cycle(1, contrast)
    return contrastBefore
  }, choices)

export const setTextSize = (page, textPercent) => setBar(page, { textPercent })

/** With `DGITL_SCREENSHOTS` naming a folder, each view is also saved there. */
export async function sweepScreen(kiosk, name) {
  const { page } = kiosk
  const folder = process.env.DGITL_SCREENSHOTS
  const viewsByFault = new Map()
  async function record(view, faults) {
    for (const fault of new Set(faults)) viewsByFault.set(fault, [...(viewsByFault.get(fault) ?? []), view])
    if (folder) await page.screenshot({ path: join(folder, `${name}-${view}.png`), caret: 'initial' })
  }

  for (const [index, { size, textPercent, language = 'ro' }] of VIEWS.entries()) {
    const previous = VIEWS[index - 1]
    if (size !== previous?.size) await kiosk.resize(...size)
    if (language !== (previous?.language ?? 'ro') || textPercent !== previous?.textPercent)
      await setBar(page, { language, textPercent })
    const faults = await faultsOnShow(page, { sameScreen: Boolean(previous) })
    // Contrast is hardest to meet in the smallest text.
    if (!previous) faults.push(...(await axeContrastFaults(page)), ...(await readingFaults(page)))
    await record(`${size.join('x')}-${textPercent}-${language}`, faults)
  }

  // A colour that does not come from the theme shows up on black.
  const contrast = await setBar(page, { textPercent: 100, contrast: 'Contrast pe negru' })
  await record('dark', await axeContrastFaults(page, { enhanced: true }))
  await setBar(page, { contrast })
  await settle(page)
  return [...viewsByFault].map(([fault, views]) => `${name}: ${fault} (${views.join(', ')})`)
}
