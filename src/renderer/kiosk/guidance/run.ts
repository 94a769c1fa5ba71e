// Joins the parts of voice guidance for as long as it is on.
import { t } from 'i18next'
import type { ListenerSignal } from '../../../shared/contract/speech'
import { SPEECH_KEYS } from '../../../shared/shortcuts'
import type { Platform } from '../../platform/platform'
import { toast } from '../../platform/toast-list'
import { activityOf } from '../activity'
import { createVoice, keepFarewellReady, useVoiceSettings, type Voice } from '../speech/voice'
import { createCommands } from './commands'
import { followPage } from './follow-page'
import { recogniseGestures, type Direction } from './gestures'
import { createReading } from './reading'
import { adjust, chooseOutput, levelOf, useGuidance } from './state'
import { stopGuidance, useGuidanceSwitch } from './switch'

const ARROWS: Partial<Record<string, Direction>> = {
  ArrowLeft: 'left',
  ArrowRight: 'right',
  ArrowUp: 'up',
  ArrowDown: 'down',
}

function keepFromPage(event: Event) {
  if (event.cancelable) event.preventDefault()
  event.stopImmediatePropagation()
}

/** Gives the function that gets every press before the page does. */
function createInput(platform: Platform, voice: Voice, signal: AbortSignal) {
  const { notePress, hasCounted } = activityOf(platform)
  const reading = createReading(platform, voice)
  const follower = followPage(reading, voice, hasCounted, signal)
  const commands = createCommands(reading, follower, voice, notePress)
  // A blind person makes every swipe on the same spot, so it is the gesture that is judged, as a key would be.
  const noteGesture = (code: string) => notePress({ kind: 'key', code, isAutoRepeat: false })

  function beginAct(usesKeys: boolean) {
    follower.beginAct()
    voice.hush()
    useGuidance.setState({ usesKeys })
  }

  const onPointer = recogniseGestures({
    touch() {
      beginAct(false)
      commands.beginTouch()
    },
    explore: (at) => signal.aborted || commands.explore(at),
    lift: commands.lift,
    takeBack: commands.takeBack,
    doubleTap() {
      voice.hush()
      noteGesture('doubleTap')
      // After the rest of this tap's events, which would otherwise land on whatever the press brings.
      setTimeout(commands.press)
    },
    swipe(direction, fingers) {
      voice.hush()
      noteGesture(direction)
      if (fingers > 1 && direction === 'down') commands.readOn()
      else commands.move(direction)
    },
  })

  function onKey(event: KeyboardEvent) {
    const { key, code, repeat } = event
    const direction = ARROWS[key]
    const isOurs = direction !== undefined || key === 'Enter' || key === SPEECH_KEYS.repeat
    if (isOurs) keepFromPage(event)
    if (repeat) return
    beginAct(true)
    if (!isOurs) return
    noteGesture(code)
    if (direction) commands.move(direction)
    else if (key === 'Enter') commands.press()
    else commands.repeat()
  }

  return (event: Event) => {
    if (event instanceof KeyboardEvent) return platform.terminal.mode === 'kiosk' ? onKey(event) : undefined
    // The mode's own presses go through, and so do clicks made with a key.
    if (!event.isTrusted || (event instanceof PointerEvent && event.pointerType === '')) return
    keepFromPage(event)
    if (event instanceof PointerEvent && event.type !== 'click') onPointer(event)
  }
}

function followVolumeKey(signal: ListenerSignal, voice: Voice) {
  if (signal !== 'louder' && signal !== 'quieter' && signal !== 'volume') return
  adjust('volumePercent', signal === 'quieter' ? -1 : 1, signal === 'volume')
  const level = levelOf('volumePercent', useVoiceSettings.getState().volumePercent)
  voice.hush()
  voice.say({ words: () => t('access.guidance.volumePercent', level), isAskedFor: false })
}

/** Guides until the function that it returns is called. */
export function runGuidance(platform: Platform) {
  const { call, on } = platform
  const { startedBy, hasHeadphones } = useGuidanceSwitch.getState()
  const running = new AbortController()
  const { signal } = running
  let hasVoice = true
  const voice = createVoice(platform, () => {
    hasVoice = false
    stopGuidance()
    toast(t('access.speech.unavailable'), 'error')
  })

  useGuidance.setState({ usesKeys: startedBy === 'keys', asking: { kind: 'output' } }, true)
  if (hasHeadphones) chooseOutput('headphones')
  // Plugging in begins a visit too, whose end turns the mode off again.
  void call('visit.touch', {}).then(() => call('visit.extend', {}))
  keepFarewellReady(platform, signal)
  useGuidanceSwitch.setState({ takeInput: createInput(platform, voice, signal) })

  const stops = [
    on('speech.signal', (signalled) => {
      followVolumeKey(signalled, voice)
      if (signalled === 'headphonesIn') chooseOutput('headphones')
      if (signalled !== 'headphonesOut') return
      voice.hush()
      useGuidance.setState({ output: undefined, asking: { kind: 'output', wasUnplugged: true } })
    }),
    on('visit.ended', stop),
  ]

  function stop() {
    running.abort()
    for (const stopListening of stops) stopListening()
    useGuidanceSwitch.setState({ takeInput: undefined })
    voice.hush()
  }

  return () => {
    stop()
    if (hasVoice) voice.say({ words: () => t('access.guidance.stopped'), isAskedFor: false })
  }
}
