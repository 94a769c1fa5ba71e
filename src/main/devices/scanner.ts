import type { ScanFeed } from '../../shared/contract/scanning'
import type { Result } from '../../shared/result'

export interface Scanned {
  /** One page as a JPEG or, from a folder, the file that the scanner wrote: a PDF, JPEG, PNG or TIFF. */
  bytes: Uint8Array<ArrayBuffer>
  /** The second side of a sheet that was scanned on both. */
  isBack: boolean
}

export interface ScanRequest {
  feed: ScanFeed
  /** The most pages, or files, to hand over. */
  most: number
  /** A network scanner writes a file bit by bit and may pause, so a folder asks this before it takes one. */
  isWhole: (bytes: Uint8Array) => Promise<boolean>
  /** Gets each one as soon as it is whole, so a later jam loses none. A failure from it stops the scan. */
  take: (scanned: Scanned) => Promise<Result<null>>
}

export interface Scanner {
  /** Whether it answers, and accepts the settings that a scan would use. */
  available(signal?: AbortSignal): Promise<boolean>
  /** The ways in which it takes sheets. */
  feeds(signal?: AbortSignal): Promise<Result<ScanFeed[]>>
  /** A folder is watched until the signal stops it. `limit` means that sheets may be left in the feeder. */
  scan(request: ScanRequest, signal: AbortSignal): Promise<Result<'finished' | 'limit'>>
}
