import { rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import type { AuditLog } from './audit-log'
import { errorCode } from './failures'
import { flushFolder } from './replace-file'

/** One JSON object in the profile, replaced atomically. */
export interface StoredFile {
  /** Undefined when there is none. A file that a power cut left broken is removed and counts as none. */
  read(): Promise<unknown>
  /** As `read`, but tells a disk that failed from a file that is not there. The file may be whole, and is kept. */
  tryRead(): Promise<{ isRead: boolean; content?: unknown }>
  /** Rejects when the disk is full. */
  write(content: Record<string, unknown>): Promise<void>
  remove(): Promise<void>
}

export function storedFile(folder: string, name: string, audit: AuditLog): StoredFile {
  const path = join(folder, `${name}.json`)

  // Loaded on first use: a kiosk that has nothing stored never pays for it.
  async function open(clearInvalidConfig: boolean) {
    const { default: Store } = await import('electron-store')
    return new Store({
      cwd: folder,
      name,
      clearInvalidConfig,
      accessPropertiesByDotNotation: false,
      configFileMode: 0o600,
    })
  }

  const remove = () => Promise.resolve().then(() => rmSync(path, { force: true, recursive: true }))

  async function tryRead() {
    try {
      if (!statSync(path, { throwIfNoEntry: false })) return { isRead: true }
      return { isRead: true, content: { ...(await open(false)).store } }
    } catch (error) {
      const isDiskFault = errorCode(error) !== undefined
      audit.record(isDiskFault ? 'store.unreadable' : 'store.damaged', { store: name })
      // If it cannot be removed either, the next write reports that.
      if (!isDiskFault) await remove().catch(() => undefined)
      return { isRead: !isDiskFault }
    }
  }

  return {
    tryRead,
    read: async () => (await tryRead()).content,
    async write(content) {
      const store = await open(true)
      store.store = content
      // The store flushes the new file, but not its renaming.
      await flushFolder(folder)
    },
    remove,
  }
}
