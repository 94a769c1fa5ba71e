import type { Result } from '../../shared/result'

export type SpeechLanguage = 'ro' | 'en'

export interface Speech {
  available(signal?: AbortSignal): Promise<boolean>
  /** Resolves when all has been said: `cancelled` if it was cut short, `not-found` without a voice. */
  speak(text: string, language: SpeechLanguage, signal?: AbortSignal): Promise<Result<null>>
  stop(): void
}
