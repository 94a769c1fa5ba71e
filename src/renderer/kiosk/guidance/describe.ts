// What voice guidance says of an item.
import i18next, { t } from 'i18next'
import { isRecord } from '../../../shared/is-record'
import { isTextControl, type TextControl } from '../../ui/pressable'
import { stateOf } from '../speech/describe'
import { hintOf, nameOf, referredBy } from '../speech/names'
import { sentences } from '../speech/wording'
import { boxOf, elementOf, isIn, wordsOf, type Item } from './items'

const GROUP = '[role="group"], [role="radiogroup"], fieldset'

/** A voice passes over signs in silence, and says a capital as it says a small letter. */
export function nameOfCharacter(character: string): string {
  const small = character.toLowerCase()
  // Read from the resources, since a key given to `t` cannot hold a full stop or a colon.
  const signs: unknown = i18next.getResource(i18next.language, 'translation', 'access.signs')
  const name = isRecord(signs) && typeof signs[small] === 'string' ? signs[small] : small
  return small === character ? name : t('access.guidance.capital', { letter: name })
}

export const spell = (text: string) => [...text].map(nameOfCharacter).join(', ')

/** Only words are read as words. In a number, a date, a code or an email address, each character matters. */
function contentOf(field: TextControl) {
  if (field.type === 'password') return t('access.speech.characters', { count: field.value.length })
  const isProse = /^[\p{L}\s,-]+$/u.test(field.value) || /\p{L}\s+\p{L}/u.test(field.value)
  return isProse && !field.hasAttribute('data-secret') ? field.value : spell(field.value)
}

/** What a key has done to a field. */
export function describeEdit(before: string, after: string) {
  let start = 0
  while (start < before.length && before[start] === after[start]) start++
  let end = 0
  while (end < Math.min(before.length, after.length) - start && before.at(-1 - end) === after.at(-1 - end)) end++
  const [removed, added] = [before.slice(start, before.length - end), after.slice(start, after.length - end)]
  if (added) return t('access.guidance.typed', { text: spell(added) })
  return removed.length > 1 && after === ''
    ? t('access.guidance.cleared')
    : t('access.guidance.deleted', { text: spell(removed) })
}

/** So that a phone's camera can be pointed at a code. */
function placeOf(item: Item) {
  const box = boxOf(item)
  if (!box) return ''
  const third = <Name>(share: number, [first, second, last]: [Name, Name, Name]) =>
    share < 0.4 ? first : share <= 0.6 ? second : last
  return t('access.guidance.place', {
    down: t(
      `access.guidance.down.${third((box.y + box.height / 2) / innerHeight, ['top', 'middle', 'bottom'] as const)}`,
    ),
    across: t(
      `access.guidance.across.${third((box.x + box.width / 2) / innerWidth, ['left', 'middle', 'right'] as const)}`,
    ),
  })
}

/** A group is named on the way in, unless its label has just been read. */
function introductionTo(control: Element, previous: Item | undefined) {
  const group = control.closest(GROUP)
  const heard = [group, ...referredBy(group, 'aria-labelledby'), ...referredBy(group, 'aria-describedby')]
  if (!group || (previous && heard.some((part) => part?.contains(previous.node)))) return []
  return [nameOf(group), hintOf(group)]
}

export function describeItem(item: Item, previous?: Item): string {
  const { name, hint } = wordsOf(item)
  if (item.kind === 'text') return sentences([name, isIn(item, 'h1, h2, h3') && t('access.guidance.heading')])
  if (item.kind === 'picture') {
    if (isIn(item, '[role="progressbar"]')) return sentences([name])
    return sentences([name, t('access.guidance.picture'), placeOf(item), hint])
  }
  const { node } = item
  if (isIn(item, '[data-keyboard]')) {
    const isCharacter = [...name].length === 1
    return sentences([
      isCharacter ? nameOfCharacter(name) : hint || name,
      node.ariaPressed === 'true' && t('access.speech.chosen'),
    ])
  }
  return sentences([
    ...introductionTo(node, previous),
    name,
    ...stateOf(node, contentOf),
    node.ariaInvalid === 'true' && t('access.guidance.invalid'),
    hint,
  ])
}

/** For "spell it": a field's content, or else the item's own words. A masked password stays masked. */
export function spellItem(item: Item) {
  const element = elementOf(item)
  if (!isTextControl(element)) return spell(wordsOf(item).name.trim())
  return element.type === 'password' || element.value === '' ? describeItem(item) : spell(element.value)
}
