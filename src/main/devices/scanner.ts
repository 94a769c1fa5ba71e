import type { Result } from '../../shared/result'

export interface Scanner {
  available(signal?: AbortSignal): Promise<boolean>
  /** One page as a JPEG. */
  scanPage(signal?: AbortSignal): Promise<Result<Uint8Array<ArrayBuffer>>>
}
