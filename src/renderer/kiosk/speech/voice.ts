import i18next, { t } from 'i18next'
import { create } from 'zustand'
import type { Manner } from '../../../shared/contract/speech'
import { MAX_SPOKEN_LENGTH } from '../../../shared/limits'
import type { Language } from '../../../shared/preferences'
import { USUAL_VOICE } from '../../../shared/voice-settings'
import type { Platform } from '../../platform/platform'
import { pronounce } from './pronounce'

export const useVoiceSettings = create(() => USUAL_VOICE)

export interface Utterance {
  /** Called when its turn comes, so that it describes the screen as it is by then. */
  words: () => string
  /** The idle clock waits for it. */
  isAskedFor: boolean
  /** An error or a result. It goes before whatever else is waiting. */
  isMessage?: boolean
}

type Page = Pick<Platform, 'call' | 'stores'>

/** Cut between words where it can be, so that a long document is read whole. */
const PARTS = new RegExp(`.{1,${MAX_SPOKEN_LENGTH}}(?=\\s|$)|.{1,${MAX_SPOKEN_LENGTH}}`, 'gs')

const mannerOf = ({ stores }: Page): Manner => ({
  language: stores.preferences.getState().language,
  ...useVoiceSettings.getState(),
})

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
export function createVoice(page: Page, onMissing: () => void) {
  let waiting: Utterance[] = []
  let current: Utterance | undefined

  async function utter(text: string, utterance: Utterance) {
    const manner = mannerOf(page)
    const said = await page.call('speech.say', { text, manner, isAskedFor: utterance.isAskedFor })
    if (!said.ok || said.value !== 'no-voice') return
    const voice = await systemVoice(manner.language)
    if (!voice) return onMissing()
    if (current !== utterance) return
    const spoken = Object.assign(new SpeechSynthesisUtterance(text), {
      voice,
      lang: voice.lang,
      volume: Math.min(1, manner.volumePercent / USUAL_VOICE.volumePercent),
      rate: manner.wordsPerMinute / USUAL_VOICE.wordsPerMinute,
    })
    await new Promise((resolve) => {
      spoken.onend = spoken.onerror = resolve
      speechSynthesis.speak(spoken)
    })
  }

  async function goOn() {
    while (!current && waiting[0]) {
      const utterance = waiting[0]
      waiting = waiting.slice(1)
      current = utterance
      for (const part of pronounce(utterance.words(), mannerOf(page).language).trim().match(PARTS) ?? []) {
        await utter(part, utterance)
        // It was hushed, and what came next has not waited for it.
        if (current !== utterance) return
      }
      current = undefined
    }
  }

  function drop(isDropped: (utterance: Utterance) => boolean) {
    waiting = waiting.filter((utterance) => !isDropped(utterance))
    if (!current || !isDropped(current)) return
    current = undefined
    speechSynthesis.cancel()
    void page.call('speech.stop', {})
    void goOn()
  }

  return {
    say(...utterances: Utterance[]) {
      waiting = [...waiting, ...utterances].sort((a, b) => Number(b.isMessage ?? false) - Number(a.isMessage ?? false))
      void goOn()
    },
    hush: () => drop(() => true),
    /** For a new screen. A message about the last one is still said. */
    stopReading: () => drop(({ isMessage }) => !isMessage),
  }
}

export type Voice = ReturnType<typeof createVoice>

/** Until `signal` is aborted, keeps main supplied with what to say at the visit's end. */
export function keepFarewellReady(page: Page, signal: AbortSignal) {
  function supply() {
    const texts = t('access.speech.farewells', { returnObjects: true })
    void page.call('speech.setFarewell', { farewell: { texts, manner: mannerOf(page) } })
  }
  supply()
  i18next.on('languageChanged', supply)
  const unsubscribe = useVoiceSettings.subscribe(supply)
  signal.addEventListener('abort', () => {
    i18next.off('languageChanged', supply)
    unsubscribe()
    void page.call('speech.setFarewell', { farewell: null })
  })
}
