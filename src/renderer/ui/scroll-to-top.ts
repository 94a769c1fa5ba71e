/** Scrolls the `ScrollArea` around an element back to its start. */
export function scrollToTop(inside: Element | null) {
  inside?.closest('[data-scroll-area]')?.scrollTo({ top: 0 })
}
