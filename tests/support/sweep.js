// Checks the screen on show at every size, and leaves it as it was.
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { layoutFaults } from './layout-faults.js'

const AXE_SOURCE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8')
const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa']
/** 15 mm and 3 mm on a 21.5-inch 1080p screen. */
const LIMITS = { targetPx: 60, gapPx: 12 }

export const LANDSCAPE = [1920, 1080]
export const PORTRAIT = [1080, 1920]
export const SMALL = [1280, 800]

/** In the order that takes the fewest changes. Contrast is axe's slow rule and hardly depends on the size. */
const VIEWS = [
  { size: LANDSCAPE, textPercent: 100, contrast: true },
  { size: SMALL, textPercent: 100 },
  { size: PORTRAIT, textPercent: 100 },
  { size: PORTRAIT, textPercent: 200 },
  { size: SMALL, textPercent: 200 },
  { size: LANDSCAPE, textPercent: 200 },
]

/** By the bar's own button, but without a pointer, so that the focus and an open list stay as they are. */
export const setTextSize = (page, percent) =>
  page.evaluate(async (wanted) => {
    const button = document.querySelector('[data-access-bar] button')
    for (let presses = 0; !button.textContent.includes(`${wanted}%`); presses++) {
      if (presses > 3) throw new Error(`No text size of ${wanted}%`)
      button.click()
      await Promise.resolve()
    }
  }, percent)

/** A change of size takes a frame to be measured, and another to be drawn. */
const settle = (page) =>
  page.evaluate(async () => {
    await document.fonts.ready
    for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame)
  })

/** axe runs in the page itself: Electron cannot open the helper page that its Playwright wrapper wants. */
export async function axeFaults(page, { contrast = true, enhanced = false } = {}) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${AXE_SOURCE}; null`)
  const options = {
    runOnly: WCAG_22_AA,
    rules: { 'color-contrast': { enabled: contrast }, 'color-contrast-enhanced': { enabled: enhanced } },
    resultTypes: ['violations'],
    preload: false,
    iframes: false,
  }
  return page.evaluate(async (given) => {
    const { violations } = await window.axe.run({ exclude: ['[data-tabster-dummy]'] }, given)
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, any }) => `axe ${id}: ${html.replace(/ class="[^"]*"/g, '').slice(0, 120)} ${any[0]?.message ?? ''}`),
    )
  }, options)
}

export async function faultsOnShow(page, axeOptions) {
  await settle(page)
  return [...(await page.evaluate(layoutFaults, LIMITS)), ...(await axeFaults(page, axeOptions))]
}

/** With `DGITL_SCREENSHOTS` naming a folder, each view is also saved there. */
export async function sweepScreen(kiosk, name) {
  const { page } = kiosk
  const folder = process.env.DGITL_SCREENSHOTS
  const viewsByFault = new Map()
  for (const { size, textPercent, contrast = false } of VIEWS) {
    const view = `${size.join('x')}-${textPercent}`
    await kiosk.resize(...size)
    await setTextSize(page, textPercent)
    for (const fault of await faultsOnShow(page, { contrast })) {
      viewsByFault.set(fault, [...(viewsByFault.get(fault) ?? []), view])
    }
    if (folder) await page.screenshot({ path: join(folder, `${name}-${view}.png`), caret: 'initial' })
  }
  await setTextSize(page, 100)
  await settle(page)
  return [...viewsByFault].map(([fault, views]) => `${name}: ${fault} (${views.join(', ')})`)
}
