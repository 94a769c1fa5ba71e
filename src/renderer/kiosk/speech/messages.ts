// The messages that the page announces by itself: errors, results and waits.

const LIVE = '[role="alert"], [role="status"], [aria-live]'

/** The announcing regions that a change of the page has touched or brought. */
function liveRegionsIn({ target, addedNodes }: MutationRecord): HTMLElement[] {
  const around = (target instanceof Element ? target : target.parentElement)?.closest<HTMLElement>(LIVE)
  if (around) return [around]
  return [...addedNodes]
    .filter((node) => node instanceof HTMLElement)
    .flatMap((node) => (node.matches(LIVE) ? [node] : [...node.querySelectorAll<HTMLElement>(LIVE)]))
}

/** A field's message comes after the field's label. */
export function messageOf(region: HTMLElement) {
  const text = region.isConnected ? region.innerText.trim() : ''
  const label = region.parentElement?.dataset.label
  return text && label ? `${label}: ${text}` : text
}

/** Reports each region whose text has changed, until `signal` is aborted. */
export function watchMessages(onMessage: (region: HTMLElement) => void, signal: AbortSignal) {
  const announced = new WeakMap<Element, string>()
  const changes = new MutationObserver((records) => {
    for (const region of new Set(records.flatMap(liveRegionsIn))) {
      if (announced.get(region) === region.textContent) continue
      announced.set(region, region.textContent)
      onMessage(region)
    }
  })
  changes.observe(document.body, { childList: true, characterData: true, subtree: true })
  signal.addEventListener('abort', () => changes.disconnect())
}
