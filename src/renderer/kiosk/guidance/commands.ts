// What the gestures and the keys do. Both ways give the same commands.
import { t } from 'i18next'
import type { Press } from '../../../shared/presence'
import { isTextControl } from '../../ui/pressable'
import { tap } from '../slow-taps'
import type { Voice } from '../speech/voice'
import type { Follower } from './follow-page'
import type { Direction, Point } from './gestures'
import { boxOf, indexOf, isIn, itemAt, neighbourOf, type Item } from './items'
import { audibleItems, KEYBOARD, type Reading } from './reading'
import { ask, useGuidance } from './state'

/** The key above or below. Above the first row is the field, and below the last is what follows the keyboard. */
function keyBeyond(items: Item[], from: Item, by: 1 | -1) {
  const keys = items.filter((item) => isIn(item, KEYBOARD))
  if (!isIn(from, KEYBOARD)) return keys[0]
  const middleOf = (item: Item) => {
    const { x = 0, y = 0, width = 0 } = boxOf(item) ?? {}
    return { x: x + width / 2, y: Math.round(y) }
  }
  const here = middleOf(from)
  const ahead = keys.map((key) => ({ key, ...middleOf(key) })).filter(({ y }) => (y - here.y) * by > 1)
  const [nearest] = ahead.sort((a, b) => (a.y - b.y) * by || Math.abs(a.x - here.x) - Math.abs(b.x - here.x))
  return nearest?.key ?? neighbourOf(items, by > 0 ? keys.at(-1) : keys[0], by)
}

export function createCommands(
  reading: Reading,
  follower: Follower,
  { hush }: Voice,
  notePress: (press: Press) => void,
) {
  const { cursor } = reading
  /** What the exploring finger is on. */
  let touched: Item | undefined
  let beforeTouch: Item | undefined

  function step(by: 1 | -1) {
    const items = audibleItems()
    const isAtEdge = indexOf(items, cursor()) === (by > 0 ? items.length - 1 : 0)
    const next = neighbourOf(items, cursor(), by)
    if (!next) return
    const previous = cursor()
    reading.place(next)
    const edge = isAtEdge ? `${t(by > 0 ? 'access.guidance.fromTop' : 'access.guidance.fromBottom')}\n` : ''
    reading.say(() => edge + reading.wordsFor(next, previous))
  }

  function press() {
    const item = cursor()
    // Behind a dialog that has just opened, the item is no longer there to be pressed.
    if (item?.kind !== 'control' || indexOf(audibleItems(), item) < 0) return reading.tell(item)
    const { node } = item
    if (node instanceof HTMLSelectElement && !node.disabled) return ask({ kind: 'options', list: node })
    const field = document.activeElement
    const valueOf = () => isTextControl(field) && field.value
    const typedBefore = valueOf()
    tap(node)
    // A key that has typed is answered by the echo.
    if (!isIn(item, KEYBOARD) || valueOf() === typedBefore) follower.notePressed()
  }

  function move(direction: Direction) {
    if (direction === 'right' || direction === 'left') return step(direction === 'right' ? 1 : -1)
    const item = cursor()
    const isAboveKeys =
      direction === 'down' && item?.node === document.activeElement && document.querySelector(KEYBOARD)
    if (item && (isIn(item, KEYBOARD) || isAboveKeys)) {
      return reading.goTo(keyBeyond(audibleItems(), item, direction === 'down' ? 1 : -1))
    }
    if (direction === 'down') return reading.readOn()
    if (useGuidance.getState().asking || document.querySelector('[data-idle-warning]')) return reading.tell(item)
    ask({ kind: 'menu' })
  }

  return {
    move,
    press,
    readOn: reading.readOn,
    repeat() {
      reading.tell(cursor())
      for (const message of follower.lastMessages()) reading.say(() => message)
    },
    beginTouch() {
      touched = undefined
      beforeTouch = cursor()
    },
    takeBack: () => {
      if (touched && beforeTouch) reading.point(beforeTouch)
    },
    /** Nothing scrolls or closes, since that would move the page under the finger. */
    explore({ x, y }: Point) {
      const item = itemAt(audibleItems(), x, y)
      if (!item || item.node === touched?.node) return
      const previous = touched
      touched = item
      hush()
      notePress({ kind: 'touch', x, y })
      reading.point(item)
      reading.tell(item, previous)
    },
    /** Types the key that the finger has slid to. Keys that close, clear or change the keyboard need a double tap. */
    lift: ({ x, y }: Point) => {
      const key = document.elementFromPoint(x, y)?.closest('[data-acts-at-once]')
      if (!key || key !== cursor()?.node) return
      hush()
      press()
    },
  }
}
