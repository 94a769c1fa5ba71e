// Checks that voice guidance, going from item to item, reaches all that is on a screen. It runs the app's own list of
// items in the page without starting the mode, which would move the focus and take seconds for each screen.
import { fileURLToPath } from 'node:url'
import { build } from 'vite'

const entry = fileURLToPath(new URL('../../src/renderer/kiosk/guidance/items.ts', import.meta.url))

let bundle
async function bundleItems() {
  const lib = { entry, name: 'guidanceItems', formats: ['iife'] }
  const [{ output }] = await build({ configFile: false, logLevel: 'error', build: { lib, write: false } })
  return `${output[0].code};window.guidanceItems = guidanceItems`
}

/** Runs in the page, so it is one function. What ought to be reached is worked out here, and not by the app's rules. */
function unreached() {
  const { itemsOnShow, neighbourOf, wordsOf } = window.guidanceItems
  const items = itemsOnShow()
  const faults = []

  function walk(by) {
    const reached = new Set()
    for (let item = items[0]; !reached.has(item); item = neighbourOf(items, item, by)) reached.add(item)
    if (reached.size < items.length) faults.push(`trap: only ${reached.size} of ${items.length} items are reached`)
    return [...reached]
  }
  walk(-1)
  const reached = walk(1)

  const squeezed = (text) => text.replace(/\s/g, '')
  const heard = reached.map((item) => ({ node: item.node, ...wordsOf(item) }))
  const allWords = squeezed(heard.map(({ name, hint }) => name + hint).join(''))
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest('[inert]')

  for (const element of document.querySelectorAll('body *')) {
    const isControl = element.tabIndex >= 0 || element.matches('button, input, select, textarea, a[href]')
    if (!isControl || !isShown(element) || element.matches('[data-scroll-area], [data-tabster-dummy], option, video'))
      continue
    if (!heard.find(({ node }) => node === element)?.name)
      faults.push(`unheard control: ${element.outerHTML.slice(0, 100)}`)
  }

  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT)
  while (texts.nextNode()) {
    const { data, parentElement: holder } = texts.currentNode
    // A list's rows are offered once it is pressed, and a control's own name stands for its face.
    if (!isShown(holder) || holder.closest('select, textarea, :is(button, a)[aria-label]')) continue
    // The number in a step's circle repeats its place in a list.
    if (/^\d$/.test(data) && holder.matches('li [aria-hidden]')) continue
    if (!allWords.includes(squeezed(data))) faults.push(`unheard text: "${data.trim().slice(0, 60)}"`)
  }
  return faults
}

export async function readingFaults(page) {
  if (!(await page.evaluate(() => 'guidanceItems' in window))) await page.evaluate(await (bundle ??= bundleItems()))
  return page.evaluate(unreached)
}
