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

/** In the order that takes the fewest changes. */
const VIEWS = [
  { size: LANDSCAPE, textPercent: 100 },
  { size: SMALL, textPercent: 100 },
  { size: PORTRAIT, textPercent: 100 },
  { size: PORTRAIT, textPercent: 200 },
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

/** A change of size takes a frame to be measured, and another to be drawn. */
const settle = (page) =>
  page.evaluate(async () => {
    await document.fonts.ready
    for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame)
  })

/** axe is put into the page itself: Electron cannot open the helper page that its Playwright wrapper wants. */
async function runAxe(page, options, { scrolling = false } = {}) {
  await settle(page)
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${AXE_SOURCE}; null`)
  return page.evaluate(violationsInPage, { options, scrolling })
}

async function violationsInPage({ options, scrolling }) {
  const faults = new Set()
  async function run(within) {
    const context = { include: [within], exclude: ['[data-tabster-dummy]'] }
    const { violations } = await window.axe.run(context, {
      resultTypes: ['violations'],
      preload: false,
      ...options,
    })
    for (const { id, nodes } of violations) {
      for (const { html, any } of nodes) {
        faults.add(`axe ${id}: ${html.replace(/ class="[^"]*"/g, '').slice(0, 120)} ${any[0]?.message ?? ''}`)
      }
    }
  }

  await run('html')
  for (const area of scrolling ? document.querySelectorAll('[data-scroll-area]:not([inert] *)') : []) {
    const { scrollTop, scrollHeight, clientHeight } = area
    for (let top = 0, seen = clientHeight; seen < scrollHeight; top += 0.9 * clientHeight) {
      area.scrollTop = top
      seen = top + clientHeight
      if (area.scrollTop !== scrollTop) await run(area)
    }
    area.scrollTop = scrollTop
  }
  return [...faults]
}

/** To 4.5:1, or `enhanced` to 7:1. axe judges only what is in sight, so the page is scrolled through. */
export function axeContrastFaults(page, { enhanced = false } = {}) {
  // The enhanced rule passes over what the plain one would report.
  const runOnly = ['color-contrast', ...(enhanced ? ['color-contrast-enhanced'] : [])]
  return runAxe(page, { runOnly }, { scrolling: true })
}

/** Everything but contrast. */
export async function faultsOnShow(page) {
  const axeFaults = await runAxe(page, { runOnly: WCAG_22_AA, rules: { 'color-contrast': { enabled: false } } })
  return [...axeFaults, ...(await page.evaluate(layoutFaults, LIMITS))]
}

/** With `DGITL_SCREENSHOTS` naming a folder, each view is also saved there. */
export async function sweepScreen(kiosk, name) {
  const { page } = kiosk
  const folder = process.env.DGITL_SCREENSHOTS
  const viewsByFault = new Map()
  async function record(view, faults) {
    for (const fault of faults) viewsByFault.set(fault, [...(viewsByFault.get(fault) ?? []), view])
    if (folder) await page.screenshot({ path: join(folder, `${name}-${view}.png`), caret: 'initial' })
  }

  for (const [index, { size, textPercent }] of VIEWS.entries()) {
    await kiosk.resize(...size)
    await setTextSize(page, textPercent)
    // Contrast is axe's slow rule, and is hardest to meet in the smallest text.
    const contrastFaults = index === 0 ? await axeContrastFaults(page) : []
    await record(`${size.join('x')}-${textPercent}`, [...(await faultsOnShow(page)), ...contrastFaults])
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
