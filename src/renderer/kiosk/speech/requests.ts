// The little of speech that is in the first bundle: the ways to ask for it.
import { create } from 'zustand'
import { SPEECH_KEYS } from '../../../shared/shortcuts'
import { changePreferences, usePreferences } from '../../platform/preferences'

interface Requests {
  /** Set while the reader runs. */
  repeat?: () => void
  /** Set while the last thing said had a number left out. */
  disclose?: () => void
}

export const useSpeechRequests = create<Requests>(() => ({}))

export const toggleSpeech = () => changePreferences({ speech: !usePreferences.getState().speech })

export function listenForSpeechKeys() {
  window.addEventListener('keydown', ({ key, repeat }) => {
    if (repeat) return
    if (key === SPEECH_KEYS.toggle) toggleSpeech()
    if (key === SPEECH_KEYS.repeat) useSpeechRequests.getState().repeat?.()
    if (key === SPEECH_KEYS.disclose) useSpeechRequests.getState().disclose?.()
  })
}
