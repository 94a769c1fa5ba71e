type Side = 'left' | 'right' | 'top' | 'bottom'

/**
 * Runs in the page, so it is one function. Lists the targets that are too small or too close, the text that is cut
 * off, and whatever scrolls sideways.
 */
export function layoutFaults({ targetPx, gapPx }: { targetPx: number; gapPx: number }): string[] {
  const ROLES = ['button', 'tab', 'link', 'checkbox', 'radio', 'switch', 'menuitem', 'option', 'combobox', 'slider']
  const TARGETS = [
    'button, a[href], input, select, textarea, summary, select:open option',
    ...ROLES.map((role) => `[role="${role}"]`),
  ].join()
  /** A difference of up to a pixel comes from rounding, and is no fault. */
  const SLACK_PX = 1
  const faults = new Set<string>()

  const isShown = (element: Element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    !element.closest('[inert], .visually-hidden, [data-tabster-dummy]')
  const nameOf = (element: Element) => {
    const label = 'labels' in element && element.labels instanceof NodeList ? element.labels[0] : undefined
    const words = element.ariaLabel ?? label?.textContent ?? element.textContent
    return `${element.localName} "${words.trim().slice(0, 40)}"`
  }
  const scrollerOf = (element: Element) => element.parentElement?.closest('[data-scroll-area], select')
  const isInside = (inner: Record<Side, number>, outer: Record<Side, number>, sides: Side[]) =>
    sides.every((side) => (inner[side] - outer[side]) * (['left', 'top'].includes(side) ? 1 : -1) >= -SLACK_PX)
  const ALL_SIDES: Side[] = ['left', 'right', 'top', 'bottom']
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight }

  const targets = [...document.querySelectorAll(TARGETS)].filter(isShown).map((element) => {
    const box = element.getBoundingClientRect()
    const scroller = scrollerOf(element)
    const view = scroller?.getBoundingClientRect() ?? screen
    // An open list floats above the page, so the gap between its rows and the page's controls is not measured.
    const layer = element.parentElement?.closest('select')
    return {
      element,
      box,
      scroller,
      layer,
      top: Math.max(box.top, view.top),
      bottom: Math.min(box.bottom, view.bottom),
    }
  })

  for (const [index, one] of targets.entries()) {
    const { width, height } = one.box
    if (Math.min(width, height) < targetPx - SLACK_PX) {
      faults.add(`small: ${nameOf(one.element)} is ${Math.round(width)}x${Math.round(height)}`)
    }
    if (!isInside(one.box, screen, one.scroller ? ['left', 'right'] : ALL_SIDES)) {
      faults.add(`cut off: ${nameOf(one.element)} leaves the screen`)
    }
    for (const other of targets.slice(index + 1)) {
      const sideBySide = Math.min(one.bottom, other.bottom) > Math.max(one.top, other.top)
      // Scrolling content passes close to the fixed controls above and below it, so that gap is not measured.
      if (one.layer !== other.layer || (one.scroller !== other.scroller && !sideBySide)) continue
      const [a, b] = [one.box, other.box]
      const gap = Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom)
      if (gap < gapPx - SLACK_PX) {
        faults.add(`close: ${nameOf(one.element)} and ${nameOf(other.element)} are ${Math.round(gap)} apart`)
      }
    }
  }

  for (const element of document.querySelectorAll('html, body, body *')) {
    if (element.scrollWidth <= element.clientWidth + SLACK_PX || element.matches('input, select')) continue
    const scrolls =
      element.matches('html, body, [data-scroll-area]') || /auto|scroll/.test(getComputedStyle(element).overflowX)
    if (scrolls && isShown(element)) faults.add(`sideways: ${nameOf(element)} is ${element.scrollWidth} wide`)
  }

  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT)
  const range = document.createRange()
  while (texts.nextNode()) {
    const holder = texts.currentNode.parentElement
    if (!holder || !texts.currentNode.textContent?.trim() || holder.closest('select, textarea') || !isShown(holder))
      continue
    range.selectNodeContents(texts.currentNode)
    // The font's box is taller than the letters, so only its middle part has to be in sight.
    const { left, right, top, bottom } = range.getBoundingClientRect()
    const leading = parseFloat(getComputedStyle(holder).fontSize) / 4
    const letters = { left, right, top: top + leading, bottom: bottom - leading }
    let sides = ALL_SIDES
    for (let around: Element | null = holder; around; around = around.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(around)
      if (/auto|scroll/.test(overflowY)) sides = ['left', 'right']
      if (overflowX === 'visible' && !around.matches('button, a')) continue
      if (!isInside(letters, around.getBoundingClientRect(), sides)) faults.add(`cut off: ${nameOf(holder)}`)
    }
  }

  for (const area of [...document.querySelectorAll('[data-scroll-area]')].filter(isShown)) {
    if (area.scrollHeight > area.clientHeight + SLACK_PX && area.clientHeight < 2 * targetPx + 2 * gapPx) {
      faults.add(`squeezed: ${nameOf(area)} is ${area.clientHeight} high`)
    }
  }
  return [...faults]
}
