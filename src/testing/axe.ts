// Runs axe in the page. It is slow, so it is not asked again about what it has already judged.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type Axe from 'axe-core'
import type { Page } from 'playwright/test'
import { projectRoot } from '../../scripts/lib/process.js'

/** The build puts it beside this file, so that QA need not install it. */
const AXE_FILE = join(projectRoot, 'out', 'testing', 'axe-core', 'axe.min.js')

type Question = { of: 'structure'; sameScreen: boolean } | { of: 'contrast'; rules: string[] }

/** The page's. */
declare const window: { axe: typeof Axe; askAxe?: (question: Question) => Promise<string[]> }

/** Runs in the page, so it is one function. */
function installChecks() {
  const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa']
  const everything = () => [...document.querySelectorAll('body *:not(svg *)')]
  const isShown = (element: Element) => element.checkVisibility({ visibilityProperty: true })

  const run = (include: Axe.SelectorList, options: Axe.RunOptions) =>
    window.axe.run({ include, exclude: ['[data-tabster-dummy]'] }, { preload: false, selectors: false, ...options })
  const describe = (violations: Axe.Result[]) =>
    violations.flatMap(({ id, nodes }) =>
      nodes.map(
        ({ html, any }) => `axe ${id}: ${html.replace(/ class="[^"]*"/g, '').slice(0, 120)} ${any[0]?.message ?? ''}`,
      ),
    )

  /** What a change of size or language can do to an element's structure: add it, hide it, empty it or make it scroll. */
  function structureOf(element: Element) {
    const { localName, className, childElementCount, ariaLabel, textContent, scrollHeight, clientHeight } = element
    const scrolls = scrollHeight > clientHeight && /auto|scroll/.test(getComputedStyle(element).overflowY)
    return [localName, className, childElementCount, !ariaLabel, !textContent, isShown(element), scrolls].join()
  }
  let structuresSeen = new Set<string>()

  async function structureFaults(sameScreen: boolean) {
    if (!sameScreen) structuresSeen = new Set()
    const before = structuresSeen.size
    for (const element of everything()) structuresSeen.add(structureOf(element))
    if (structuresSeen.size === before) return []
    // In every view, the sweep's own rule on the size of targets is stricter than axe's, which is slow.
    const rules = { 'color-contrast': { enabled: false }, 'target-size': { enabled: !sameScreen } }
    return describe((await run(['html'], { runOnly: WCAG_22_AA, rules, resultTypes: ['violations'] })).violations)
  }

  /** All that decides the contrast of an element's text: its own style, and the backgrounds behind it. */
  function lookOf(element: Element) {
    const { color, fontSize, fontWeight, textShadow } = getComputedStyle(element)
    const look = [element.localName, element.className, color, fontSize, fontWeight, textShadow]
    for (let layer: Element | null = element; layer; layer = layer.parentElement) {
      const { backgroundColor, backgroundImage, opacity } = getComputedStyle(layer)
      const paint = `${backgroundColor} ${backgroundImage} ${opacity}`
      if (paint !== 'rgba(0, 0, 0, 0) none 1') look.push(paint)
    }
    return look.join()
  }
  const hasText = (element: Element) =>
    element.matches('input, textarea, select')
      ? 'value' in element && element.value && !element.matches('[type="checkbox"], [type="radio"]')
      : [...element.childNodes].some((node) => node instanceof Text && node.data.trim())
  const isReadable = (element: Element) =>
    hasText(element) && isShown(element) && !element.closest('[inert], .visually-hidden, :disabled')
  function isInSight(element: Element) {
    const view = element.closest('[data-scroll-area]')?.getBoundingClientRect()
    const { top, bottom } = element.getBoundingClientRect()
    return !view || (top >= view.top && bottom <= view.bottom)
  }
  const looksPassed = new Set<string>()

  /** axe judges only what is in sight, so the page is scrolled to each text whose look has not passed yet. */
  async function contrastFaults(rules: string[]) {
    const keyOf = (element: Element) => `${rules.join()} ${lookOf(element)}`
    const scrollTops = [...document.querySelectorAll('[data-scroll-area]')].map((area) => ({
      area,
      scrollTop: area.scrollTop,
    }))
    const faults: string[] = []
    let waiting = everything().filter((element) => isReadable(element) && !looksPassed.has(keyOf(element)))

    for (let [first] = waiting; first; [first] = waiting) {
      const area = first.closest('[data-scroll-area]')
      if (area && !waiting.some(isInSight))
        area.scrollTop += first.getBoundingClientRect().top - area.getBoundingClientRect().top - 1
      const batch = waiting.some(isInSight) ? waiting.filter(isInSight) : [first]
      const { passes, violations, incomplete } = await run(batch, { runOnly: rules, elementRef: true })
      const elementsOf = (results: Axe.Result[]) =>
        results.flatMap(({ nodes }) => nodes.flatMap(({ element }) => element ?? []))
      const doubted = new Set(elementsOf([...violations, ...incomplete]))
      for (const element of elementsOf(passes)) if (!doubted.has(element)) looksPassed.add(keyOf(element))
      faults.push(...describe(violations))
      waiting = waiting.filter((element) => !batch.includes(element) && !looksPassed.has(keyOf(element)))
    }
    for (const { area, scrollTop } of scrollTops) area.scrollTop = scrollTop
    return faults
  }

  window.askAxe = (question) =>
    question.of === 'structure' ? structureFaults(question.sameScreen) : contrastFaults(question.rules)
}

/** axe is put into the page itself: Electron cannot open the helper page that its Playwright wrapper wants. */
async function ask(page: Page, question: Question): Promise<string[]> {
  const faults = await page.evaluate((asked) => window.askAxe?.(asked), question)
  if (faults) return faults
  await page.evaluate(`${readFileSync(AXE_FILE, 'utf8')}; (${installChecks.toString()})()`)
  return ask(page, question)
}

/** Every WCAG 2.2 AA rule but contrast. With `sameScreen`, they run again only if the page's structure has changed. */
export const structureFaults = (page: Page, { sameScreen = false }: { sameScreen?: boolean } = {}): Promise<string[]> =>
  ask(page, { of: 'structure', sameScreen })

/** To 4.5:1, or `enhanced` to 7:1. The enhanced rule passes over what the plain one would report, so it takes both. */
export const contrastFaults = (page: Page, { enhanced = false }: { enhanced?: boolean } = {}): Promise<string[]> =>
  ask(page, { of: 'contrast', rules: ['color-contrast', ...(enhanced ? ['color-contrast-enhanced'] : [])] })
