// Where attachments come from on a terminal that shows nobody its disk: the scanner, the camera and a USB stick.
import { z } from 'zod'
import { MAX_PAGES_PER_ATTACHMENT } from '../limits'
import type { Attachment } from './attachments'
import { action, read, returns, shortText } from './method'

/** A `path` is the root's number followed by names, such as `0/Acte/buletin.pdf`. It reveals no real folder. */
export type UsbEntry =
  | { kind: 'folder'; name: string; path: string }
  | { kind: 'file'; name: string; path: string; sizeBytes: number; modifiedAtMs: number }

export type UsbView =
  | {
      kind: 'folder'
      /** Folders, then files, the newest first. Files too large to attach are listed, so that one can be told why. */
      entries: UsbEntry[]
      /** More entries follow these. */
      truncated: boolean
      total: number
      /** Files that are not listed, since their names say that they are neither PDFs nor pictures. */
      otherFiles: number
      /** The stick of an earlier visit is also in, and is not listed. */
      leftBehind: boolean
    }
  | { kind: 'no-stick' }
  /** The stick of an earlier visit is still in. */
  | { kind: 'left-behind' }

const usbPath = z.object({
  path: z
    .string()
    .max(4096)
    .regex(/^[^\0]*$/),
})

/** The empty path is the top. `from` and `count` choose among the entries whose names match `search`. */
const usbQuery = usbPath.extend({
  search: shortText.optional(),
  from: z.int().min(0).optional(),
  count: z.int().min(1).max(500).optional(),
})

export const sourceMethods = {
  /** Joins scanned or photographed pages, as pictures or PDFs, into one PDF, and attaches that. */
  'sources.attachPages': action({
    access: 'anyone',
    citizenConfirms: 'nothing',
    input: z.object({ name: shortText, pages: z.array(z.instanceof(Uint8Array)).min(1).max(MAX_PAGES_PER_ATTACHMENT) }),
    output: returns<Attachment>(),
  }),
  'sources.listStick': read({ access: 'anyone', input: usbQuery, output: returns<UsbView>() }),
  /** A small JPEG. */
  'sources.stickThumbnail': read({ access: 'anyone', input: usbPath, output: returns<Uint8Array>() }),
  'sources.attachFromStick': action({
    access: 'anyone',
    citizenConfirms: 'nothing',
    input: usbPath,
    output: returns<Attachment>(),
  }),
}
