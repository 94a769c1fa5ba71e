// The words that the page itself gives an element.
import { computeAccessibleName } from 'dom-accessibility-api'

export const DIALOG = '[role="dialog"], [role="alertdialog"]'

export const textOf = (element: Element | null | undefined) => (element instanceof HTMLElement ? element.innerText : '')

/** The elements that an attribute such as `aria-describedby` points to. */
export const referredBy = (element: Element | null, attribute: string) =>
  (element?.getAttribute(attribute)?.split(' ') ?? []).flatMap((id) => document.getElementById(id) ?? [])

export const nameOf = (element: Element) => computeAccessibleName(element)

/** Each on its own line, so that the voice pauses between a hint and an error. */
export const hintOf = (element: Element) =>
  [element.getAttribute('aria-description'), ...referredBy(element, 'aria-describedby').map(textOf)]
    .filter(Boolean)
    .join('\n')
