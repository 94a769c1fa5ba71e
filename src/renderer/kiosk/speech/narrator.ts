import { t } from 'i18next'
import { SPEECH_KEYS } from '../../../shared/shortcuts'
import type { Platform } from '../../platform/platform'
import { toast } from '../../platform/toast-list'
import { activityOf } from '../activity'
import { withoutTaxIds, type Disclose } from './describe'
import { useSpeechRequests } from './requests'
import { createVoice } from './voice'
import { sentences, spelt } from './wording'

/** One action often moves the focus and brings up a message. They are gathered, and read once they are drawn. */
const GATHER_MS = 80

/** A function, so that repeating a line describes the screen as it is by then. */
export type Line = (disclose: Disclose) => string

/** Everything spoken passes through here, where private numbers are taken out. */
export function createNarrator(platform: Platform) {
  const voice = createVoice(platform, () => {
    platform.changePreferences({ speech: false })
    toast(t('access.speech.unavailable'), 'error')
  })
  let gathered: Line[] = []
  let timer: number | undefined
  /** Only the first thing said after a press was asked for. */
  let isAskedFor = true

  function say(text: string) {
    voice.say({ words: () => text, isAskedFor: isAskedFor && activityOf(platform).hasCounted() })
    isAskedFor = false
  }

  function speak(lines: Line[]) {
    const withheld = new Set<string>()
    const withhold: Disclose = (number) => {
      withheld.add(number)
      return t('access.speech.withheld')
    }
    // What is both touched and focused, or both focused and announced, is said once.
    const distinct = new Set(lines.map((line) => sentences([line(withhold)])))
    const text = withoutTaxIds([...distinct].join('\n'), withhold)
    if (text.trim() === '') return
    const disclose = withheld.size > 0 ? () => say(sentences([...withheld].map(spelt))) : undefined
    useSpeechRequests.setState({ disclose })
    say(sentences([text, disclose && t('access.speech.howToDisclose', SPEECH_KEYS)]))
  }

  return {
    tell(line: Line) {
      gathered.push(line)
      timer ??= window.setTimeout(() => {
        const lines = gathered
        gathered = []
        timer = undefined
        speak(lines)
      }, GATHER_MS)
    },
    hush() {
      clearTimeout(timer)
      timer = undefined
      gathered = []
      isAskedFor = true
      voice.hush()
    },
  }
}
