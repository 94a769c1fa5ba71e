/** What the keys act on: the top dialog, or else the screen's content. Whatever a dialog covers is inert. */
export function foreground() {
  const parts = document.querySelectorAll<HTMLElement>('main, [role="dialog"], [role="alertdialog"]')
  return [...parts].findLast((part) => !part.closest('[inert]'))
}

export const shownIn = <Found extends HTMLElement>(part: HTMLElement | undefined, selector: string) =>
  [...(part?.querySelectorAll<Found>(selector) ?? [])].filter((element) => element.checkVisibility())
