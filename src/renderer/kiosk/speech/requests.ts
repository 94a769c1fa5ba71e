// The keys and buttons that ask for speech. The rest of speech is loaded only when it is switched on.
import { create } from 'zustand'
import { SPEECH_KEYS } from '../../../shared/shortcuts'
import type { Platform } from '../../platform/platform'

interface Requests {
  /** Set while the reader runs. */
  repeat?: () => void
  /** Set while the last thing said had a number left out. */
  disclose?: () => void
}

export const useSpeechRequests = create<Requests>(() => ({}))

export function listenForSpeechKeys({ stores, changePreferences }: Platform) {
  window.addEventListener('keydown', ({ key, repeat }) => {
    if (repeat) return
    if (key === SPEECH_KEYS.toggle) changePreferences({ speech: !stores.preferences.getState().speech })
    if (key === SPEECH_KEYS.repeat) useSpeechRequests.getState().repeat?.()
    if (key === SPEECH_KEYS.disclose) useSpeechRequests.getState().disclose?.()
  })
}
