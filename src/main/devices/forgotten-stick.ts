import { createHash } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import type { UsbFiles } from './usb-files'

const LOOK_INTERVAL_MS = 1_000
const MAX_FOLDERS_COMPARED = 8

/** Tells one stick from another by its top two levels, without keeping a name. Undefined when none is in. */
async function fingerprint(usb: UsbFiles): Promise<string | undefined> {
  const top = await usb.list('')
  if (!top.ok) return undefined
  const entries = top.value.entries.filter(({ kind }) => kind === 'file')
  const folders = top.value.entries.filter(({ kind }) => kind === 'folder')
  for (const { path } of folders.slice(0, MAX_FOLDERS_COMPARED)) {
    const inside = await usb.list(path)
    if (inside.ok) entries.push(...inside.value.entries)
  }
  // A few empty folders are mount points with nothing on them.
  if (entries.length === 0 && folders.length <= MAX_FOLDERS_COMPARED) return undefined
  return createHash('sha256')
    .update(JSON.stringify([folders, entries]))
    .digest('hex')
}

/** People forget their sticks, and the next person must not be able to read one. */
export class ForgottenStick {
  private watches = 0

  constructor(private readonly usb: UsbFiles) {}

  get isIn() {
    return this.watches > 0
  }

  /** From now, whatever stick is in counts as forgotten, until it has been pulled out. */
  async watch() {
    this.watches++
    try {
      const left = await fingerprint(this.usb)
      if (left === undefined) return
      do await sleep(LOOK_INTERVAL_MS, undefined, { ref: false })
      while ((await fingerprint(this.usb)) === left)
    } finally {
      this.watches--
    }
  }
}
