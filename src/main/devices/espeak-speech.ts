import type { Manner } from '../../shared/contract/speech'
import type { Language } from '../../shared/preferences'
import { done, fail, type Result } from '../../shared/result'
import { runProgram, type Environment } from '../base/run-program'
import type { Speech } from './speech'

export interface SpeechOptions {
  deadlineMs?: number
  env?: Environment
}

const VOICES: Record<Language, string> = { ro: 'ro', en: 'en-gb' }
const DEFAULT_DEADLINE_MS = 300_000
const PROBE_DEADLINE_MS = 5_000
const UTF8_FROM_STDIN = ['-b', '1', '--stdin']

/** eSpeak takes control characters as commands, and what follows `[[` as phonemes. */
const plainText = (text: string) => text.normalize('NFC').replace(/[^\P{Cc}\n]|[[\]]/gu, ' ')

export function createEspeakSpeech(options: SpeechOptions = {}): Speech {
  const { deadlineMs = DEFAULT_DEADLINE_MS, env } = options
  let utterance: AbortController | undefined

  const stop = () => utterance?.abort()

  async function available(signal?: AbortSignal): Promise<boolean> {
    const args = ['-q', '-v', VOICES.ro, ...UTF8_FROM_STDIN]
    const outcome = await runProgram('espeak-ng', args, { input: 'a\n', deadlineMs: PROBE_DEADLINE_MS, signal, env })
    return outcome.kind === 'succeeded'
  }

  async function speak(text: string, manner: Manner, signal?: AbortSignal): Promise<Result<null>> {
    stop()
    utterance = new AbortController()
    const { language, wordsPerMinute, volumePercent } = manner
    const args = ['-v', VOICES[language], '-s', String(wordsPerMinute), '-a', String(volumePercent), ...UTF8_FROM_STDIN]
    const outcome = await runProgram('espeak-ng', args, {
      // eSpeak drops the last byte of its input.
      input: `${plainText(text)}\n`,
      signal: signal ? AbortSignal.any([signal, utterance.signal]) : utterance.signal,
      deadlineMs,
      env,
    })
    if (outcome.kind === 'succeeded') return done
    if (outcome.kind === 'aborted') return fail('cancelled')
    return fail(outcome.kind === 'timed-out' ? 'timeout' : 'not-found')
  }

  return { available, speak, stop }
}
