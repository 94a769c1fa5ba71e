import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'

/** A folder under which a stick is mounted and removed. `config` is the terminal's `devices.usb`. */
export function usbPort(folder) {
  const root = join(folder, 'media')
  const mount = join(root, 'STICK')
  mkdirSync(root)
  return {
    config: { folders: [root] },
    mount,
    /** `files` maps paths on the stick to their bytes. */
    insert(files) {
      for (const [path, bytes] of Object.entries(files)) {
        mkdirSync(dirname(join(mount, path)), { recursive: true })
        writeFileSync(join(mount, path), bytes)
      }
    },
    pull: () => rmSync(mount, { recursive: true }),
  }
}
