// Says what the page does: a new screen, a message, text that has appeared, a moved focus, a typed character.
import { t } from 'i18next'
import { isTextControl } from '../../ui/pressable'
import { messageOf, watchMessages } from '../speech/messages'
import { DIALOG } from '../speech/names'
import type { Voice } from '../speech/voice'
import { sentences } from '../speech/wording'
import { describeEdit, describeItem, spellItem } from './describe'
import { elementOf, indexOf, isIn, wordsOf, type Item } from './items'
import { audibleItems, howTo, KEYBOARD, regionOf, TOOLS, type Reading } from './reading'
import { useGuidance } from './state'

/** One action often changes several things. They are gathered, and told once they are drawn. */
const GATHER_MS = 60
/** A press can bring a wait, and then a result. Whatever comes after those was not asked for. */
const READINGS_PER_PRESS = 4
const WATCHED = ['hidden', 'inert', 'open', 'disabled', 'aria-disabled', 'aria-expanded', 'aria-pressed']

/** A page or a dialog, known by its heading. */
interface Screen {
  title: string
  /** Where the cursor was when a dialog came over it. */
  cursor?: Item
  /** The last ones announced on it, for repeating. A toast is gone within seconds. */
  messages: string[]
}

const isOnShow = ({ node }: Item) => node.isConnected

export function followPage(reading: Reading, voice: Voice, hasCounted: () => boolean, signal: AbortSignal) {
  const { cursor, wordsFor } = reading
  const screens = new WeakMap<Element, Screen>()
  /** The name that each item had when it first came. */
  const seen = new WeakMap<Node, string>()
  let shown: Screen | undefined
  let before: { items: Item[]; texts: Set<string | undefined> } = { items: [], texts: new Set() }
  let cursorWords: { node: Node; words: string } | undefined
  let readingsLeft = READINGS_PER_PRESS
  let timer: number | undefined
  const nothing = () => ({ regions: new Set<HTMLElement>(), hasFocusMoved: false, wasPressed: false })
  let pending = nothing()

  const isAskedFor = () => hasCounted() && readingsLeft > 0
  const say = (words: () => string) => reading.say(words, isAskedFor())

  function read(items: Item[]) {
    for (const [index, item] of items.entries()) say(() => wordsFor(item, items[index - 1]))
    if (items.length > 0) readingsLeft--
  }

  function announce(regions: HTMLElement[]) {
    const outermost = regions.filter((region) => !regions.some((other) => other !== region && other.contains(region)))
    const messages = outermost.map((region) => sentences([messageOf(region)])).filter(Boolean)
    if (messages.length === 0 || !useGuidance.getState().output) return
    if (shown) shown.messages = messages
    voice.say(...messages.map((message) => ({ words: () => message, isAskedFor: isAskedFor(), isMessage: true })))
    readingsLeft--
  }

  /** The cursor stays where it starts during this reading, so that a late tap cannot press what is being read. */
  function readScreen(title: Item, items: Item[], focused: Item | undefined) {
    const region = regionOf(title)
    const start = focused?.kind === 'control' && region?.contains(focused.node) ? focused : title
    const isIdleWarning = Boolean(region?.querySelector('[data-idle-warning]'))
    if (isIdleWarning) voice.hush()
    else voice.stopReading()
    reading.point(start)
    if (isIdleWarning) say(() => howTo('stay'))
    // What stands above the heading in its own box, such as "Step 2 of 5", is read after it.
    read([title, ...items.filter((item) => item !== title && region?.contains(item.node) && !isIn(item, TOOLS))])
    if (start !== title)
      say(() => (start.node.isConnected ? sentences([t('access.guidance.youAreOn'), wordsFor(start)]) : ''))
  }

  /** A dialog has closed. If it was the menu, what was chosen there is done now. */
  function comeBackTo({ cursor: left, messages }: Screen, title: Item) {
    const { afterMenu } = useGuidance.getState()
    const item = left && isOnShow(left) && afterMenu !== 'top' ? left : title
    useGuidance.setState({ afterMenu: undefined })
    voice.stopReading()
    reading.point(item)
    elementOf(item)?.scrollIntoView({ block: 'nearest' })
    say(() => (afterMenu === 'spell' ? spellItem(item) : wordsFor(item)))
    if (afterMenu === 'repeat') for (const message of messages) say(() => message)
  }

  /** The item that takes the place of one that has gone, as when the keyboard changes its layout. */
  function successorOf(gone: Item, items: Item[]) {
    const index = indexOf(before.items, gone)
    const earlier = before.items
      .slice(0, Math.max(index, 0))
      .findLast((item) => indexOf(items, item) >= 0 && !isIn(item, KEYBOARD))
    return items[indexOf(items, earlier) + 1] ?? earlier
  }

  /** Tells of the cursor's item if the cursor had to move, or the item was pressed or has changed. */
  function followCursor(items: Item[], focused: Item | undefined, wasPressed: boolean) {
    const last = cursor()
    const same = items[indexOf(items, last)]
    const item = focused ?? same ?? (last ? successorOf(last, items) : items[0])
    if (!item) return
    const hasChanged =
      cursorWords?.node === item.node && !isTextControl(item.node) && cursorWords.words !== describeItem(item, item)
    useGuidance.setState({ cursor: item })
    if (item === same && !wasPressed && !hasChanged) return
    elementOf(item)?.scrollIntoView({ block: 'nearest' })
    say(() => wordsFor(item, item === same ? item : undefined))
  }

  function look() {
    clearTimeout(timer)
    timer = undefined
    const { regions, hasFocusMoved, wasPressed } = pending
    pending = nothing()
    const items = audibleItems()
    const title = items.find((item) => isIn(item, `:is(${DIALOG}) h2`)) ?? items.find((item) => isIn(item, 'h1'))
    const heading = title && elementOf(title)?.closest('h1, h2')
    const active = document.activeElement
    const focused = items.find(
      ({ node }) => node === active || (active?.matches('[tabindex="-1"]') && active.contains(node)),
    )
    const known = heading ? screens.get(heading) : undefined
    const isNewScreen =
      known?.title !== heading?.textContent || (hasFocusMoved && active === heading && known === shown)
    const unseen = items.filter(({ node }) => !seen.has(node))
    for (const item of unseen) seen.set(item.node, wordsOf(item).name)
    // What has only been drawn again is no news.
    const fresh = unseen.filter(({ node }) => !before.texts.has(seen.get(node)))
    const last = cursor()
    if (shown && last && !isIn(last, '[data-access-bar]')) shown.cursor = last

    if (title && heading && isNewScreen) {
      screens.set(heading, (shown = { title: heading.textContent, messages: [] }))
      readScreen(title, items, focused)
      announce([...regions].filter((region) => !regionOf(title)?.contains(region) && !region.closest('[inert]')))
    } else if (title) {
      const isBack = known !== shown
      shown = known
      if (known && isBack) comeBackTo(known, title)
      const live = [...regions].filter((region) => !region.closest('[inert]'))
      announce(live)
      followCursor(items, hasFocusMoved ? focused : undefined, wasPressed && !isBack)
      read(
        fresh.filter(
          (item) =>
            item.node !== cursor()?.node && !isIn(item, TOOLS) && !live.some((region) => region.contains(item.node)),
        ),
      )
    } else announce([...regions])

    before = { items, texts: new Set(items.map(({ node }) => seen.get(node))) }
    noteCursor()
  }

  function noteCursor() {
    const item = cursor()
    cursorWords =
      item?.kind === 'control' && isOnShow(item) ? { node: item.node, words: describeItem(item, item) } : undefined
  }

  function lookSoon() {
    timer ??= window.setTimeout(look, GATHER_MS)
  }

  const values = new WeakMap<Element, string>()
  function noteValue() {
    const field = document.activeElement
    if (isTextControl(field)) values.set(field, field.value)
  }
  function echo({ target }: Event) {
    if (!isTextControl(target)) return
    const words = describeEdit(values.get(target) ?? '', target.value)
    values.set(target, target.value)
    if (useGuidance.getState().output) voice.say({ words: () => words, isAskedFor: false, isMessage: true })
  }
  function noteFocus() {
    pending.hasFocusMoved = true
    noteValue()
    lookSoon()
  }

  const changes = new MutationObserver(lookSoon)
  changes.observe(document.body, { childList: true, characterData: true, subtree: true, attributeFilter: WATCHED })
  watchMessages((region) => pending.regions.add(region), signal)
  // Not while capturing: the on-screen keyboard holds back the focus events that it causes to show the caret.
  window.addEventListener('focusin', noteFocus, { signal })
  window.addEventListener('input', echo, { capture: true, signal })
  const unsubscribe = useGuidance.subscribe((now, earlier) => now.cursor !== earlier.cursor && noteCursor())
  signal.addEventListener('abort', () => {
    changes.disconnect()
    unsubscribe()
    clearTimeout(timer)
  })
  lookSoon()

  return {
    /** Before the person's next act is carried out, so that it meets the page as it is. */
    beginAct() {
      if (timer !== undefined) look()
      readingsLeft = READINGS_PER_PRESS
      noteValue()
    },
    /** The pressed item is told again, with its new state, unless the press has led elsewhere. */
    notePressed() {
      pending.wasPressed = true
      lookSoon()
    },
    lastMessages: () => shown?.messages ?? [],
  }
}

export type Follower = ReturnType<typeof followPage>
