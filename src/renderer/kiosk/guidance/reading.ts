// The cursor, and what is said as it moves.
import { t } from 'i18next'
import type { Platform } from '../../platform/platform'
import { isTextControl } from '../../ui/pressable'
import { activityOf } from '../activity'
import { DIALOG } from '../speech/names'
import type { Voice } from '../speech/voice'
import { sentences } from '../speech/wording'
import { describeItem } from './describe'
import { elementOf, indexOf, isIn, itemsOnShow, type Item } from './items'
import { mayHear, useGuidance } from './state'

export const KEYBOARD = '[data-keyboard]'
/** They are there for the eyes, so a reading passes over them. Swipes still reach them. */
export const TOOLS = `${KEYBOARD}, button[tabindex="-1"], [role="progressbar"][aria-valuenow]`

export const audibleItems = () => itemsOnShow().filter(mayHear)

/** The instruction for the way that the person is using. */
export const howTo = (what: 'move' | 'type' | 'stay' | 'help') =>
  t(`access.guidance.${useGuidance.getState().usesKeys ? 'byKeys' : 'byTouch'}.${what}`)

/** The dialog or the page that an item belongs to, or else the part of the frame around it. */
export const regionOf = (item: Item) => elementOf(item)?.closest(`${DIALOG}, main, header, nav, body`)

export function createReading(platform: Platform, voice: Voice) {
  const activity = activityOf(platform)
  const cursor = () => useGuidance.getState().cursor

  function say(words: () => string, isAskedFor = activity.hasCounted()) {
    voice.say({ words, isAskedFor })
  }

  function point(item: Item) {
    useGuidance.setState({ cursor: item })
    activity.noteArrival(item.node)
  }

  /** Moves the cursor by a step or a jump. A field that is left is checked, and its keyboard closes. */
  function place(item: Item) {
    const focused = document.activeElement
    if (focused instanceof HTMLElement && focused !== item.node && !isIn(item, KEYBOARD)) focused.blur()
    point(item)
    elementOf(item)?.scrollIntoView({ block: 'nearest' })
  }

  /** Says nothing of an item that has gone, or that may not be heard, by the time its turn comes. */
  function wordsFor(item: Item, previous?: Item) {
    if (!item.node.isConnected || isIn(item, '[inert]') || !mayHear(item)) return ''
    if (item.kind === 'picture' && isIn(item, 'svg')) item.node.scrollIntoView({ block: 'nearest' })
    const isTypedIn = isTextControl(item.node) && item.node === document.activeElement && !item.node.readOnly
    return sentences([describeItem(item, previous), isTypedIn && howTo('type')])
  }

  function tell(item: Item | undefined, previous?: Item) {
    if (item) say(() => wordsFor(item, previous))
  }

  return {
    cursor,
    say,
    point,
    place,
    tell,
    wordsFor,
    goTo(item: Item | undefined) {
      if (!item) return
      const previous = cursor()
      place(item)
      tell(item, previous)
    },
    /** Reads to the end of the page or the dialog. The cursor goes along, so that stopping leaves it on what was heard. */
    readOn: () => {
      const items = audibleItems()
      const [first, ...rest] = items.slice(Math.max(0, indexOf(items, cursor())))
      if (!first) return
      const run = [first, ...rest.filter((item) => regionOf(first)?.contains(item.node) && !isIn(item, TOOLS))]
      for (const [index, item] of run.entries()) {
        say(() => {
          if (item.node.isConnected) place(item)
          return wordsFor(item, run[index - 1])
        })
      }
      say(() => t('access.guidance.end'))
    },
  }
}

export type Reading = ReturnType<typeof createReading>
