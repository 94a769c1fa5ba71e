import { useEffect, useState } from 'react'
import { flushSync } from 'react-dom'
import { isTextControl, pressableAt, type TextControl } from '../../ui/pressable'
import { betweenPresses } from '../../ui/steady-layout'
import { keepInSight } from './field-in-sight'
import { useKeyReceiver, type KeyReceiver } from './forwarding'
import { Keys } from './Keys'
import { fieldTarget, forwardingTarget, type Target } from './target'

interface Shown {
  /** Goes up with each new target, so that the keys start again on the layout that suits it. */
  serial: number
  target: Target
}

const takesTyping = (element: unknown): element is TextControl =>
  isTextControl(element) && !element.readOnly && element.inputMode !== 'none' && !element.closest('[inert]')

/** Windows would open its own touch keyboard over ours. */
const keepSystemKeyboardAway = () => document.activeElement?.setAttribute('virtualkeyboardpolicy', 'manual')

/** Tells `show` what to type into, as the focus moves, but never during a press. Returns the function that stops it. */
function followFocus(show: (target: Target | undefined) => void) {
  let field: TextControl | undefined
  let dismissed: TextControl | undefined
  let letGo: (() => void) | undefined
  const stopped = new AbortController()

  function update() {
    const focused = document.activeElement
    if (focused !== dismissed) dismissed = undefined
    const next = takesTyping(focused) && !dismissed ? focused : undefined
    if (next === field || stopped.signal.aborted) return
    field = next
    letGo?.()
    show(field && fieldTarget(field, close))
    letGo = field && keepInSight(field)
  }
  const check = () => betweenPresses(update)

  function close() {
    dismissed = field
    check()
  }
  function reopen({ target }: MouseEvent) {
    if (pressableAt(target) === dismissed) dismissed = undefined
    check()
  }

  const { signal } = stopped
  keepSystemKeyboardAway()
  window.addEventListener('focusin', keepSystemKeyboardAway, { signal })
  window.addEventListener('focusin', check, { signal })
  window.addEventListener('focusout', check, { signal })
  window.addEventListener('click', reopen, { signal })
  // A field that is taken off the page loses the focus without an event.
  const removals = new MutationObserver(() => field?.isConnected === false && check())
  removals.observe(document.body, { childList: true, subtree: true })
  check()

  return () => {
    stopped.abort()
    removals.disconnect()
    letGo?.()
  }
}

function forwardTo(receiver: KeyReceiver, show: (target: Target) => void) {
  let stopped = false
  betweenPresses(() => stopped || show(forwardingTarget(receiver)))
  return () => void (stopped = true)
}

/** The page shrinks to make room for it, so it covers nothing. */
export default function Keyboard() {
  const receiver = useKeyReceiver()
  const [shown, setShown] = useState<Shown>()

  useEffect(() => {
    // Drawn at once: a render left for later could land inside the next press.
    const show = (target: Target | undefined) =>
      flushSync(() => setShown((before) => target && { serial: (before?.serial ?? 0) + 1, target }))
    if (!receiver) return followFocus(show)
    const stop = forwardTo(receiver, show)
    return () => {
      stop()
      setShown(undefined)
    }
  }, [receiver])

  return shown && <Keys key={shown.serial} target={shown.target} />
}
