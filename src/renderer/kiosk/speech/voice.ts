import pLimit from 'p-limit'
import { MAX_SPOKEN_LENGTH } from '../../../shared/limits'
import type { Language } from '../../../shared/preferences'
import type { Call } from '../../platform/bridge'

/** Only a voice on this machine will do: any other would send the text away. */
async function systemVoice(language: Language) {
  if (speechSynthesis.getVoices().length === 0) {
    await new Promise((resolve) => {
      speechSynthesis.addEventListener('voiceschanged', resolve, { once: true })
      setTimeout(resolve, 1500)
    })
  }
  return speechSynthesis.getVoices().find(({ lang, localService }) => localService && lang.startsWith(language))
}

/** Says one thing after another, until it is hushed. */
export function createVoice(call: Call, onMissing: () => void) {
  let queue = pLimit(1)
  let turn = new AbortController()

  async function utter(text: string, language: Language, signal: AbortSignal) {
    if (signal.aborted) return
    const said = await call('speech.say', { text: text.slice(0, MAX_SPOKEN_LENGTH), language })
    if (!said.ok || said.value !== 'no-voice') return
    const voice = await systemVoice(language)
    if (!voice) return onMissing()
    if (signal.aborted) return
    const utterance = Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang })
    await new Promise((resolve) => {
      utterance.onend = utterance.onerror = resolve
      speechSynthesis.speak(utterance)
    })
  }

  return {
    say(text: string, language: Language) {
      void queue(utter, text, language, turn.signal)
    },
    hush() {
      if (queue.activeCount + queue.pendingCount === 0) return
      turn.abort()
      turn = new AbortController()
      // What is said next does not wait for the hushed line to end.
      queue = pLimit(1)
      speechSynthesis.cancel()
      void call('speech.stop', {})
    },
  }
}
