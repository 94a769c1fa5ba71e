// Turns voice guidance on and off. It is all that the first page holds of it: the rest is loaded when it is started.
import { create } from 'zustand'
import type { ListenerSignal } from '../../../shared/contract/speech'
import { KEYPAD_KEYS } from '../../../shared/shortcuts'
import type { Platform } from '../../platform/platform'
import { pressableAt } from '../../ui/pressable'

const HOLD_MS = 3000
const INPUT_EVENTS = [
  ...['pointerdown', 'pointermove', 'pointerup', 'pointercancel', 'mousedown', 'mouseup', 'click'],
  ...['touchend', 'keydown'],
]

interface Switch {
  /** Set while guidance is on. */
  startedBy?: 'touch' | 'keys' | 'headphones'
  /** Only a plug that was seen to go in during this visit. What was there before may be a loudspeaker's. */
  hasHeadphones: boolean
  /** While it is set, it gets every press before the page does. */
  takeInput?: (event: Event) => void
}

export const useGuidanceSwitch = create<Switch>(() => ({ hasHeadphones: false }))

/** For the few screens that have something to say to a person who cannot see them. */
export const useIsGuided = () => useGuidanceSwitch(({ startedBy }) => startedBy !== undefined)

export const stopGuidance = () => useGuidanceSwitch.setState({ startedBy: undefined })

function start(startedBy: Switch['startedBy']) {
  if (!useGuidanceSwitch.getState().startedBy) useGuidanceSwitch.setState({ startedBy })
}

function watchForTwoFingers() {
  let timer: number | undefined
  function count({ touches }: TouchEvent) {
    clearTimeout(timer)
    if (touches.length !== 2) return
    timer = window.setTimeout(() => (useGuidanceSwitch.getState().startedBy ? stopGuidance() : start('touch')), HOLD_MS)
  }
  for (const type of ['touchstart', 'touchend', 'touchcancel'] as const) {
    window.addEventListener(type, count, { capture: true, passive: true })
  }
}

/** A keypad that the config does not name looks like a keyboard. So its key counts only as the visit's first act. */
function watchForKeys(hasKeypad: boolean) {
  const begun = new AbortController()
  function note(event: Event) {
    // A key that is stuck, or still held by the last person, is no act of this one.
    if (event instanceof KeyboardEvent && event.repeat) return
    if (!hasKeypad) begun.abort()
    if (!(event instanceof KeyboardEvent) || !KEYPAD_KEYS.includes(event.key)) return
    if (!hasKeypad && event.key === 'Enter' && pressableAt(event.target)) return
    event.preventDefault()
    start('keys')
  }
  for (const type of ['keydown', 'pointerdown', 'input']) {
    window.addEventListener(type, note, { capture: true, signal: begun.signal })
  }
}

function follow(signal: ListenerSignal) {
  if (signal === 'headphonesOut') return useGuidanceSwitch.setState({ hasHeadphones: false })
  if (signal === 'headphonesIn') useGuidanceSwitch.setState({ hasHeadphones: true })
  start(signal === 'headphonesIn' ? 'headphones' : 'keys')
}

/** Call it before any other listener for presses is added. */
export function watchForGuidance({ on, terminal }: Platform) {
  watchForTwoFingers()
  if (terminal.mode === 'kiosk') watchForKeys(terminal.devices.keypad)
  on('speech.signal', follow)
  const offer = (event: Event) => useGuidanceSwitch.getState().takeInput?.(event)
  for (const type of INPUT_EVENTS) window.addEventListener(type, offer, { capture: true, passive: false })
}
