import { app, type WebContents } from 'electron'
import type { ListenerSignal } from '../../shared/contract/speech'
import { KEYPAD_KEYS } from '../../shared/shortcuts'
import type { TerminalConfig } from '../config/schema'
import { watchHeadphones } from '../devices/alsa-headphones'
import type { Speech } from '../devices/speech'
import type { Pages } from './app-page'

const KEYED_SIGNALS = ['headphonesIn', 'headphonesOut', 'louder', 'quieter', 'volume'] as const

/** Tells the page that the citizen faces about the headphone jack and the keypad. A clerk's page hears of neither. */
export function passOnListenerSignals({ mode, citizenDisplay, devices }: TerminalConfig, pages: Pages, speech: Speech) {
  if (mode === 'counter' && !citizenDisplay) return

  function send(signal: ListenerSignal) {
    // The rest of the sentence would come from the loudspeaker.
    if (signal === 'headphonesOut') speech.stop()
    pages[mode === 'kiosk' ? 'portal' : 'citizen']?.send('speech.signal', signal)
  }

  const quitting = new AbortController()
  app.once('before-quit', () => quitting.abort())
  // After the first screen, which need not share the processor with it.
  pages.portal.once('revealed', () => {
    void watchHeadphones((areIn) => send(areIn ? 'headphonesIn' : 'headphonesOut'), quitting.signal)
  })

  const { keypad } = devices
  if (!keypad) return
  const listenTo = (contents: WebContents) =>
    contents.on('before-input-event', (event, { type, key, code, isAutoRepeat }) => {
      if (type !== 'keyDown' || isAutoRepeat) return
      const signal = KEYED_SIGNALS.find((name) => keypad[name] === code)
      if (signal) {
        event.preventDefault()
        send(signal)
      }
      // The portal sees its own keys. A signal could reach it after the Enter that has just turned guidance off.
      const isElsewhere = contents !== pages.portal.contents
      if (!signal && isElsewhere && mode === 'kiosk' && KEYPAD_KEYS.includes(key)) send('key')
    })
  listenTo(pages.portal.contents)
  // The bank's page has the keys while it shows.
  app.on('web-contents-created', (_event, contents) => listenTo(contents))
}
