import type { Manner } from '../../shared/contract/speech'
import type { Result } from '../../shared/result'

export interface Speech {
  available(signal?: AbortSignal): Promise<boolean>
  /** Resolves when all has been said: `cancelled` if it was cut short, `not-found` without a voice. */
  speak(text: string, manner: Manner, signal?: AbortSignal): Promise<Result<null>>
  stop(): void
}
