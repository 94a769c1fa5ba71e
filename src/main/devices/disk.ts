import { open, rm, statfs } from 'node:fs/promises'
import { done, fail, ok, type Result } from '../../shared/result'
import { deviceFailure, errorCode } from '../base/failures'
import { slowFolderQueue } from '../base/slow-folders'
import { withDeadline } from '../base/waiting'

export interface Disk {
  /** The room left for an ordinary user on the disk that holds `path`. */
  freeBytes(path: string, signal?: AbortSignal): Promise<Result<number>>
  /** Replaces any file at `path`. A failed save leaves no half-written file. */
  save(path: string, bytes: Uint8Array, signal?: AbortSignal): Promise<Result<null>>
}

const DEFAULT_DEADLINE_MS = 30_000
const NO_ROOM_CODES = new Set<string | undefined>(['ENOSPC', 'EDQUOT'])

async function write(path: string, bytes: Uint8Array, signal: AbortSignal): Promise<void> {
  signal.throwIfAborted()
  const file = await open(path, 'w', 0o600)
  try {
    await file.writeFile(bytes, { signal })
    // Sticks and network shares report a lack of room only when flushed.
    await file.sync()
    signal.throwIfAborted()
  } catch (error) {
    if ((await file.stat()).isFile()) await rm(path, { force: true })
    throw error
  } finally {
    await file.close()
  }
}

export function createDisk({ deadlineMs = DEFAULT_DEADLINE_MS }: { deadlineMs?: number } = {}): Disk {
  // A clerk may save to a share or a stick.
  const inTurn = slowFolderQueue()
  return {
    freeBytes: (path, signal) =>
      withDeadline({ deadlineMs, signal, late: fail('timeout') }, () =>
        statfs(path).then(
          ({ bavail, bsize }) => ok(bavail * bsize),
          () => fail('not-found'),
        ),
      ),
    save: (path, bytes, signal) =>
      withDeadline({ deadlineMs, signal, late: deviceFailure('save-failed') }, (givenUp) =>
        inTurn(() => write(path, bytes, givenUp)).then(
          () => done,
          (error) => deviceFailure(NO_ROOM_CODES.has(errorCode(error)) ? 'disk-full' : 'save-failed'),
        ),
      ),
  }
}
