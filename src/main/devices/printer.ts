import type { Result } from '../../shared/result'

export interface PrintJob {
  /** A PDF or a picture. */
  bytes: Uint8Array
  pages: number
  /** The size of each page on a roll. Without it the job goes on A4. */
  rollSizeMm?: { width: number; height: number }
  /**
   * Sends the job even if the printer last reported a fault. Many printers report only while they print, so after a
   * refill it takes such a job to clear "out of paper".
   */
  despiteFaults?: boolean
}

export interface Printer {
  /** Checks the printer, then prints. Where the system allows, it removes the job before it resolves. */
  print(job: PrintJob, signal?: AbortSignal): Promise<Result<null>>
  /** Fails with `printer-missing`, `out-of-paper`, or `printer-failed` for one that is stopped or jammed. */
  check(signal?: AbortSignal): Promise<Result<null>>
  /** Removes the jobs that this app left on any printer, as after a power cut. */
  purge(): Promise<Result<null>>
  /** Whether the system gives no way to withdraw a job. A printer that always has one lacks this. */
  mayKeepJobs?(signal?: AbortSignal): Promise<boolean>
}

export interface PrinterOptions {
  /** The name under which the system knows the printer. */
  name: string
  deadlineMs?: (pages: number) => number
}

/** The title of every job. It tells ours from a clerk's own, and says nothing about the citizen. */
export const JOB_TITLE = 'dgitl-kiosk'

/** Time to wake the printer, and then for each page: a slow inkjet takes about that long over a scanned one. */
export const printDeadlineMs = (pages: number) => 45_000 + 15_000 * pages
