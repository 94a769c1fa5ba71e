import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'

/** Raise this, and migrate older files, when their records would not parse. A file of another version is not used. */
export const FORMAT_VERSION = 1
const BUSY_TIMEOUT_MS = 2000

const connect = (file: string) => new DatabaseSync(file, { timeout: BUSY_TIMEOUT_MS })

/** Opens the data folder's database. A damaged file, or one of another format, is kept under another name. */
export function openDatabase(dataDir: string): { db: DatabaseSync; isNew: boolean } {
  mkdirSync(dataDir, { recursive: true })
  const file = join(dataDir, 'sandbox.db')
  if (existsSync(file) && !isUsable(file)) {
    renameSync(file, `${file}.unusable-${Date.now()}`)
    rmSync(`${file}-journal`, { force: true })
  }
  const isNew = !existsSync(file)
  const db = connect(file)
  // The data is invented, so losing it in a power cut is fine. Waiting for the disk at each write would slow tests.
  db.exec('PRAGMA synchronous = OFF')
  return { db, isNew }
}

function isUsable(file: string): boolean {
  try {
    const db = connect(file)
    try {
      const version = db.prepare('PRAGMA user_version').get()?.user_version
      return version === FORMAT_VERSION && db.prepare('PRAGMA quick_check(1)').get()?.quick_check === 'ok'
    } finally {
      db.close()
    }
  } catch {
    return false
  }
}

/** Runs `work` as one transaction, or as part of the one under way. */
export function atomically<T>(db: DatabaseSync, work: () => T): T {
  db.exec('SAVEPOINT work')
  try {
    return work()
  } catch (error) {
    db.exec('ROLLBACK TO work')
    throw error
  } finally {
    db.exec('RELEASE work')
  }
}
