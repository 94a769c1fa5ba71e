import { z } from 'zod'
import { MAX_PAGES_PER_ATTACHMENT } from '../limits'
import { action, control, noInput, read, returns } from './method'

/** One page from the glass, a stack from the feeder, or whatever a network scanner writes to its folder. */
const feed = z.enum(['glass', 'feeder', 'folder'])
export type ScanFeed = z.infer<typeof feed>

/** Main keeps no copy: the page gives the bytes back to `sources.attachPages`. */
export interface ScannedPaper {
  /** A JPEG or, from a folder, also a PDF, a PNG or a TIFF. */
  bytes: Uint8Array<ArrayBuffer>
  /** A JPEG of its first page. */
  preview: Uint8Array
  pages: number
}

export interface ScanSummary {
  blankBacksDropped: number
  /** It stopped because it had scanned as many as were asked for, so sheets may be left in the feeder. */
  reachedLimit: boolean
}

export const scanningMethods = {
  'sources.scannerReady': read({ access: 'anyone', input: noInput, output: returns<boolean>() }),
  'sources.scannerFeeds': read({ access: 'anyone', input: noInput, output: returns<ScanFeed[]>() }),
  /** Each paper comes as a `sources.scanned` event. A folder is watched until `sources.stopScan`. */
  'sources.scan': action({
    access: 'anyone',
    citizenConfirms: 'nothing',
    input: z.object({ feed, most: z.int().min(1).max(MAX_PAGES_PER_ATTACHMENT) }),
    output: returns<ScanSummary>(),
  }),
  'sources.stopScan': control({ access: 'anyone', input: noInput, output: returns<null>() }),
}

export interface ScanningEvents {
  'sources.scanned': ScannedPaper
}
