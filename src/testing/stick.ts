import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'

/** A folder that the terminal takes for a mounted USB stick. */
export interface Stick {
  mount: string
  /** Puts the stick in, with these files by their paths. One that is in at the launch or at a visit's end counts as left behind. */
  insert: (files: Record<string, Uint8Array | string>) => void
  pull: () => void
}

export interface UsbPort extends Stick {
  /** The terminal's `devices.usb`. */
  config: { folders: string[] }
  /** A second stick beside the first. */
  other: (label: string) => Stick
}

/** A folder under which sticks are mounted and removed. */
export function usbPort(folder: string): UsbPort {
  const root = join(folder, 'media')
  mkdirSync(root, { recursive: true })
  return { config: { folders: [root] }, ...stickAt(join(root, 'STICK')), other: (label) => stickAt(join(root, label)) }
}

export const stickAt = (mount: string): Stick => ({
  mount,
  insert(files) {
    mkdirSync(mount, { recursive: true })
    for (const [path, bytes] of Object.entries(files)) {
      mkdirSync(dirname(join(mount, path)), { recursive: true })
      writeFileSync(join(mount, path), bytes)
    }
  },
  pull: () => rmSync(mount, { recursive: true }),
})
