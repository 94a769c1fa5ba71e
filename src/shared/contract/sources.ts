// Where attachments come from on a terminal that shows nobody its disk: the scanner, the camera and a USB stick.
import { z } from 'zod'
import { MAX_PAGES_PER_ATTACHMENT } from '../limits'
import type { Attachment } from './attachments'
import { method, noInput, returns, shortText } from './method'

/** A `path` is the root's number followed by names, such as `0/Acte/buletin.pdf`. It reveals no real folder. */
export type UsbEntry =
  { kind: 'folder'; name: string; path: string } | { kind: 'file'; name: string; path: string; sizeBytes: number }

export type UsbView =
  | { kind: 'folder'; entries: UsbEntry[]; truncated: boolean }
  | { kind: 'no-stick' }
  /** The stick of an earlier visit is still in. */
  | { kind: 'left-behind' }

const usbPath = z.object({
  path: z
    .string()
    .max(4096)
    .regex(/^[^\0]*$/),
})

export const sourceMethods = {
  'sources.scannerReady': method({ access: 'anyone', input: noInput, output: returns<boolean>() }),
  /** One page as a JPEG. Main keeps no copy. */
  'sources.scanPage': method({
    access: 'anyone',
    action: true,
    input: noInput,
    output: returns<Uint8Array<ArrayBuffer>>(),
  }),
  'sources.stopScan': method({ access: 'anyone', input: noInput, output: returns<null>() }),
  /** Joins scanned or photographed JPEGs into one PDF, and attaches that. */
  'sources.attachPages': method({
    access: 'anyone',
    action: true,
    input: z.object({ name: shortText, pages: z.array(z.instanceof(Uint8Array)).min(1).max(MAX_PAGES_PER_ATTACHMENT) }),
    output: returns<Attachment>(),
  }),
  /** The empty path is the top. */
  'sources.listStick': method({ access: 'anyone', input: usbPath, output: returns<UsbView>() }),
  'sources.attachFromStick': method({ access: 'anyone', action: true, input: usbPath, output: returns<Attachment>() }),
}
