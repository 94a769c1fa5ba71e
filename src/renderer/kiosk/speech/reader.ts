// A locked terminal has no screen reader, so this one follows the page and decides what is worth saying.
import { t } from 'i18next'
import { SPEECH_KEYS } from '../../../shared/shortcuts'
import type { Platform } from '../../platform/platform'
import { isTextControl, pressableAt } from '../../ui/pressable'
import { describe, describeDialog, describeSurroundings, describeTyping, dialogAround } from './describe'
import { messageOf, watchMessages } from './messages'
import { createNarrator, type Line } from './narrator'
import { useSpeechRequests } from './requests'
import { keepFarewellReady } from './voice'

const TEXT = 'h1, h2, h3, p, li, dl > div, tr, span, strong'
/** Keys are echoed by their field, if at all, and a request to the voice must not itself be read. */
const SILENT = '[data-keyboard], [data-unspoken]'

const lineFor =
  (element: Element): Line =>
  (disclose) =>
    element.isConnected ? describe(element, disclose) : ''

/** Reads until the function that it returns is called. */
export function startReading(platform: Platform) {
  const narrator = createNarrator(platform)
  const stopped = new AbortController()
  let lastRead: Element | null = null
  let dialog: Element | null = null
  /** The messages that have come since that element was read. */
  let messages: Line[] = []

  function read(element: Element | null | undefined) {
    if (!element || element.closest(SILENT) || element.matches('[data-scroll-area], body')) return
    lastRead = element
    messages = []
    const around = dialogAround(element)
    if (around && around !== dialog) {
      if (around.querySelector('[data-idle-warning]')) {
        narrator.hush()
        narrator.tell(() => t('access.speech.howToStay', { button: t('shell.idle.more') }))
      }
      narrator.tell(() => describeDialog(around))
    }
    if (!element.closest('[data-access-bar]')) dialog = around
    narrator.tell(lineFor(element))
  }

  function repeat() {
    const element = lastRead?.isConnected ? lastRead : document.querySelector('h1')
    if (!element) return
    // Plain text cannot be reached with Tab, so a heading or an alert is repeated with all that is under it.
    const whole = element.matches('h1, h2[tabindex], [role="alertdialog"] *')
    narrator.tell(whole ? () => describeSurroundings(element) : lineFor(element))
    if (!whole) for (const message of messages) narrator.tell(message)
  }

  function readPressed({ target }: MouseEvent) {
    const control = pressableAt(target)
    if (control?.isConnected && !control.matches('label, option')) read(control)
    else if (!control && target instanceof Element) read(target.closest(TEXT))
  }

  function echo(event: Event) {
    const { target } = event
    if (event instanceof InputEvent && isTextControl(target)) narrator.tell(() => describeTyping(target, event))
    else if (target instanceof Element) read(target)
  }

  function announce(region: HTMLElement) {
    const message = () => messageOf(region)
    messages.push(message)
    narrator.tell(message)
  }
  watchMessages(announce, stopped.signal)
  keepFarewellReady(platform, stopped.signal)

  const options = { capture: true, passive: true, signal: stopped.signal }
  const hush = () => narrator.hush()
  window.addEventListener('pointerdown', hush, options)
  window.addEventListener('keydown', hush, options)
  // Not while capturing: the on-screen keyboard holds back the focus events that it causes to show the caret.
  window.addEventListener('focusin', () => read(document.activeElement), { signal: stopped.signal })
  window.addEventListener('click', readPressed, options)
  window.addEventListener('input', echo, options)
  const stopListening = platform.on('visit.ended', stop)

  useSpeechRequests.setState({ repeat })
  narrator.tell(() => t('access.speech.welcome', SPEECH_KEYS))
  read(document.querySelector('[role$="dialog"]:not([inert] *) h2') ?? document.querySelector('h1'))

  function stop() {
    stopped.abort()
    stopListening()
    narrator.hush()
    useSpeechRequests.setState({ repeat: undefined, disclose: undefined })
  }
  return stop
}
