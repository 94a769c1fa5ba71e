// Runs axe in the page. It is slow, so it is not asked again about what it has already judged.
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'

const AXE_SOURCE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8')

/** Runs in the page, so it is one function. */
function installChecks() {
  const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa']
  const everything = () => [...document.querySelectorAll('body *:not(svg *)')]
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true })

  const run = (include, options) =>
    window.axe.run({ include, exclude: ['[data-tabster-dummy]'] }, { preload: false, selectors: false, ...options })
  const describe = (violations) =>
    violations.flatMap(({ id, nodes }) =>
      nodes.map(
        ({ html, any }) => `axe ${id}: ${html.replace(/ class="[^"]*"/g, '').slice(0, 120)} ${any[0]?.message ?? ''}`,
      ),
    )

  /** What a change of size or language can do to an element's structure: add it, hide it, empty it or make it scroll. */
  function structureOf(element) {
    const { localName, className, childElementCount, ariaLabel, textContent, scrollHeight, clientHeight } = element
    const scrolls = scrollHeight > clientHeight && /auto|scroll/.test(getComputedStyle(element).overflowY)
    return [localName, className, childElementCount, !ariaLabel, !textContent, isShown(element), scrolls].join()
  }
  let structuresSeen = new Set()

  async function structureFaults({ sameScreen }) {
    if (!sameScreen) structuresSeen = new Set()
    const before = structuresSeen.size
    for (const element of everything()) structuresSeen.add(structureOf(element))
    if (structuresSeen.size === before) return []
    // In every view, the sweep's own rule on the size of targets is stricter than axe's, which is slow.
    const rules = { 'color-contrast': { enabled: false }, 'target-size': { enabled: !sameScreen } }
    return describe((await run(['html'], { runOnly: WCAG_22_AA, rules, resultTypes: ['violations'] })).violations)
  }

  /** All that decides the contrast of an element's text: its own style, and the backgrounds behind it. */
  function lookOf(element) {
    const { color, fontSize, fontWeight, textShadow } = getComputedStyle(element)
    const look = [element.localName, element.className, color, fontSize, fontWeight, textShadow]
    for (let layer = element; layer; layer = layer.parentElement) {
      const { backgroundColor, backgroundImage, opacity } = getComputedStyle(layer)
      const paint = `${backgroundColor} ${backgroundImage} ${opacity}`
      if (paint !== 'rgba(0, 0, 0, 0) none 1') look.push(paint)
    }
    return look.join()
  }
  const hasText = (element) =>
    element.matches('input, textarea, select')
      ? element.value && !element.matches('[type="checkbox"], [type="radio"]')
      : [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim())
  const isReadable = (element) =>
    hasText(element) && isShown(element) && !element.closest('[inert], .visually-hidden, :disabled')
  function isInSight(element) {
    const view = element.closest('[data-scroll-area]')?.getBoundingClientRect()
    const { top, bottom } = element.getBoundingClientRect()
    return !view || (top >= view.top && bottom <= view.bottom)
  }
  const looksPassed = new Set()

  /** axe judges only what is in sight, so the page is scrolled to each text whose look has not passed yet. */
  async function contrastFaults({ rules }) {
    const keyOf = (element) => `${rules} ${lookOf(element)}`
    const scrollTops = [...document.querySelectorAll('[data-scroll-area]')].map((area) => [area, area.scrollTop])
    const faults = []
    let waiting = everything().filter((element) => isReadable(element) && !looksPassed.has(keyOf(element)))

    while (waiting.length > 0) {
      const [first] = waiting
      const area = first.closest('[data-scroll-area]')
      if (!waiting.some(isInSight))
        area.scrollTop += first.getBoundingClientRect().top - area.getBoundingClientRect().top - 1
      const batch = waiting.some(isInSight) ? waiting.filter(isInSight) : [first]
      const { passes, violations, incomplete } = await run(batch, { runOnly: rules, elementRef: true })
      const elementsOf = (results) => results.flatMap(({ nodes }) => nodes.map(({ element }) => element))
      const doubted = new Set(elementsOf([...violations, ...incomplete]))
      for (const element of elementsOf(passes)) if (!doubted.has(element)) looksPassed.add(keyOf(element))
      faults.push(...describe(violations))
      waiting = waiting.filter((element) => !batch.includes(element) && !looksPassed.has(keyOf(element)))
    }
    for (const [area, scrollTop] of scrollTops) area.scrollTop = scrollTop
    return faults
  }

  window.axeChecks = { structureFaults, contrastFaults }
}

/** axe is put into the page itself: Electron cannot open the helper page that its Playwright wrapper wants. */
async function check(page, name, options) {
  const faults = await page.evaluate((call) => window.axeChecks?.[call.name](call.options), { name, options })
  if (faults) return faults
  await page.evaluate(`${AXE_SOURCE}; (${installChecks})()`)
  return check(page, name, options)
}

/**
 * Every WCAG 2.2 AA rule but contrast. `sameScreen` says that only the size or the language has changed since the last
 * call; the rules then run again only if that has changed the page's structure.
 */
export const structureFaults = (page, { sameScreen = false } = {}) => check(page, 'structureFaults', { sameScreen })

/** To 4.5:1, or `enhanced` to 7:1. The enhanced rule passes over what the plain one would report, so it takes both. */
export const contrastFaults = (page, { enhanced = false } = {}) =>
  check(page, 'contrastFaults', { rules: ['color-contrast', ...(enhanced ? ['color-contrast-enhanced'] : [])] })
