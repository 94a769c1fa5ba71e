import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'

/** A folder under which sticks are mounted and removed. `config` is the terminal's `devices.usb`. */
export function usbPort(folder) {
  const root = join(folder, 'media')
  mkdirSync(root)
  return { config: { folders: [root] }, ...stickAt(join(root, 'STICK')), other: (label) => stickAt(join(root, label)) }
}

export const stickAt = (mount) => ({
  mount,
  /** `files` maps paths on the stick to their bytes. */
  insert(files) {
    for (const [path, bytes] of Object.entries(files)) {
      mkdirSync(dirname(join(mount, path)), { recursive: true })
      writeFileSync(join(mount, path), bytes)
    }
  },
  pull: () => rmSync(mount, { recursive: true }),
})
