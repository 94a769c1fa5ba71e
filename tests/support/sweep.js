// Checks the screen on show at every size and in both languages, and leaves it as it was.
import { join } from 'node:path'
import { contrastFaults, structureFaults } from './axe.js'
import { layoutFaults } from './layout-faults.js'

/** 15 mm and 3 mm on a 21.5-inch 1080p screen. */
const LIMITS = { targetPx: 60, gapPx: 12 }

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

/** Presses a button of the bar until it reads `label`. No pointer is used, so the focus stays where it is. */
const cycleBar = (page, position, label) =>
  page
    .locator('[data-access-bar] button')
    .nth(position)
    .evaluate(async (button, wanted) => {
      for (let presses = 0; button.textContent !== wanted; presses++) {
        if (presses > 3) throw new Error(`The bar never says "${wanted}"`)
        button.click()
        await Promise.resolve()
      }
    }, label)

export const setTextSize = (page, percent) => cycleBar(page, 0, `Text ${percent}%`)

/** The bar offers the language that is not on show. */
async function setLanguage(page, language) {
  await page.locator(`[data-access-bar] button[lang="${language}"]`).evaluateAll(([button]) => button?.click())
  await page.locator(`html[lang="${language}"]`).waitFor({ state: 'attached' })
}

/** A change of size takes a frame to be measured, and another to be drawn. */
const settle = (page) =>
  page.evaluate(async () => {
    await document.fonts.ready
    for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame)
  })

/** To 4.5:1, or with `{ enhanced: true }` to 7:1. */
export async function axeContrastFaults(page, options) {
  await settle(page)
  return contrastFaults(page, options)
}

/** Everything but contrast. */
export async function faultsOnShow(page, options) {
  await settle(page)
  return [...(await structureFaults(page, options)), ...(await page.evaluate(layoutFaults, LIMITS))]
}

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
    if (language !== (previous?.language ?? 'ro')) await setLanguage(page, language)
    if (textPercent !== previous?.textPercent) await setTextSize(page, textPercent)
    const faults = await faultsOnShow(page, { sameScreen: Boolean(previous) })
    // Contrast is hardest to meet in the smallest text.
    if (!previous) faults.push(...(await contrastFaults(page)))
    await record(`${size.join('x')}-${textPercent}-${language}`, faults)
  }
  await setTextSize(page, 100)

  // A colour that does not come from the theme shows up on black.
  const contrastBefore = await page.locator('[data-access-bar] button').nth(1).textContent()
  await cycleBar(page, 1, 'Contrast pe negru')
  await record('dark', await axeContrastFaults(page, { enhanced: true }))
  await cycleBar(page, 1, contrastBefore)
  await settle(page)
  return [...viewsByFault].map(([fault, views]) => `${name}: ${fault} (${views.join(', ')})`)
}
