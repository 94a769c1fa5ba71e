import type { Result } from '../../shared/result'

export interface Printer {
  /** Prints a PDF or a picture. Whatever the outcome, it purges the job before it resolves. */
  print(bytes: Uint8Array, signal?: AbortSignal): Promise<Result<null>>
  /** Fails with `printer-missing` for an unknown printer, and `printer-failed` for one that is stopped. */
  check(signal?: AbortSignal): Promise<Result<null>>
  /** Removes the jobs that this app left on any printer, as after a power cut. */
  purge(signal?: AbortSignal): Promise<Result<null>>
}
