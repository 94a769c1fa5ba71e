// What is said of an element. No path here reads a password's value.
import { t } from 'i18next'
import { isSecret, isTextControl, pressableAt, type TextControl } from '../../ui/pressable'
import { DIALOG, hintOf, nameOf, referredBy, textOf } from './names'
import { replaceLongNumbers, sentences } from './wording'

/** Some labels come from the backend, so private fields are recognised by words that are the same in both languages. */
const PRIVATE_LABEL = /\b(CNP|PIN|SMS)\b/i

/** Decides what is said in place of a private number. */
export type Disclose = (number: string) => string

function contentOf(field: TextControl, disclose: Disclose): string {
  if (isSecret(field)) return t('access.speech.characters', { count: field.value.length })
  if (field.hasAttribute('data-tax-id') || PRIVATE_LABEL.test(nameOf(field))) return disclose(field.value)
  return field.value
}

/** A control's kind and state. `sayContent` words what a text field holds. */
export function stateOf(control: Element, sayContent: (field: TextControl) => string): (string | false)[] {
  const disabled = control.matches(':disabled, [aria-disabled="true"]') && t('access.speech.disabled')
  if (isTextControl(control)) {
    return [t('access.speech.field'), control.value === '' ? t('access.speech.empty') : sayContent(control), disabled]
  }
  if (control instanceof HTMLSelectElement) {
    return [t('access.speech.list'), control.selectedOptions[0]?.text ?? '', disabled]
  }
  if (control instanceof HTMLInputElement && control.type !== 'file') {
    const kind = t(control.type === 'radio' ? 'access.speech.radio' : 'access.speech.checkbox')
    return [kind, t(control.checked ? 'access.speech.ticked' : 'access.speech.notTicked'), disabled]
  }
  const { ariaExpanded } = control
  return [
    control.matches('button, a, input, summary, [role="button"], [role="tab"]') && t('access.speech.button'),
    control.matches('[aria-pressed="true"], [aria-selected="true"], [aria-current="page"]') &&
      t('access.speech.chosen'),
    ariaExpanded !== null && t(ariaExpanded === 'true' ? 'access.speech.open' : 'access.speech.closed'),
    disabled,
  ]
}

/** A control with its state, hint and message; a heading with the lines around it; anything else as it reads. */
export function describe(element: Element, disclose: Disclose): string {
  if (element.matches('h1')) return sentences([textOf(element.parentElement)])
  if (pressableAt(element) !== element) return sentences([textOf(element)])
  const group = element.closest('[role="radiogroup"]')
  const opened = element.ariaExpanded === 'true' ? referredBy(element, 'aria-controls') : []
  return sentences([
    group && nameOf(group),
    nameOf(element),
    ...stateOf(element, (field) => contentOf(field, disclose)),
    hintOf(group ?? element),
    ...opened.map(textOf),
  ])
}

/** All the text of the dialog or the page that an element is in. */
export const describeSurroundings = (element: Element) => sentences([textOf(element.closest(`${DIALOG}, main`))])

/** An alert is read whole; any other dialog by its title. */
export function describeDialog(dialog: Element): string {
  return dialog.matches('[role="alertdialog"]') ? describeSurroundings(dialog) : nameOf(dialog)
}

export const dialogAround = (element: Element) => element.closest(DIALOG)

/** The last step before the voice: it catches the CNPs in any text, tagged or not. */
export function withoutTaxIds(text: string, disclose: Disclose): string {
  const tagged = [...document.querySelectorAll('[data-tax-id]')].flatMap((element) => {
    return textOf(element).match(/\d{6,}/g) ?? []
  })
  return tagged.reduce((rest, number) => rest.replaceAll(number, disclose), replaceLongNumbers(text, disclose))
}

/** What a typed key says. Never a digit: any field may be taking a CNP. */
export function describeTyping(field: TextControl, { inputType, data }: InputEvent): string {
  if (inputType.startsWith('delete')) return t('access.speech.deleted')
  if (isSecret(field) || data?.length !== 1) return t('access.speech.character')
  if (/\p{Nd}/u.test(data)) return t('access.speech.digit')
  return data === ' ' ? t('access.keyboard.space') : data
}
